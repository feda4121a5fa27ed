#pragma once

#include "battle/deck.h"
#include "battle/players_game.h"

namespace albilande {

/// The company that must leave if the side hires another. Every company is always fielded, and a
/// small game must keep room for a regiment of the side's own and for one that a card brings.
inline std::optional<HiredCompany> crowdedOutBy(FactionId side, const Deck& deck,
                                                const PlayersGame& game) {
    if (game.units == 0
        || std::ranges::count(deck.hired, side, &HiredCompany::side) < std::max(1, game.units - 2))
        return std::nullopt;
    return *std::ranges::find(deck.hired, side, &HiredCompany::side);
}

} // namespace albilande
