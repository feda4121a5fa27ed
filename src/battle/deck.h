#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

namespace albilande {

enum class Pile : std::uint8_t { Deck, InBattle, Hired, Discards };
constexpr auto namesOf(Pile) {
    return names("deck", "in_battle", "hired", "discards");
}

struct HiredCompany {
    CardId card{};
    FactionId side{};

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("side", self.side);
    }
};

/// Where every card is. The deck has no order, so nothing can see what will be drawn next.
struct Deck {
    IdVector<CardId, Pile> piles;
    std::vector<HiredCompany> hired; ///< the longest serving first

    bool isAtLarge(CardId card) const {
        return piles[card] == Pile::Deck || piles[card] == Pile::Discards;
    }

    std::vector<CardId> cardsIn(Pile pile) const {
        std::vector<CardId> cards;
        for (const CardId card : piles.ids())
            if (piles[card] == pile) cards.push_back(card);
        return cards;
    }
};

} // namespace albilande
