#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

namespace albilande {

enum class Pile : std::uint8_t { Deck, InBattle, Hired, Discards, InForce };
constexpr auto namesOf(Pile) {
    return names("deck", "in_battle", "hired", "discards", "in_force");
}

struct HiredCompany {
    CardId card{};
    FactionId side{};

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("side", self.side);
    }
};

/// A card that holds in each of a side's battles.
struct LastingCard {
    CardId card{};
    FactionId side{};
    std::optional<int> lastYear{}; ///< of the war; none if it lasts to the end

    bool holdsIn(int year) const { return lastYear.value_or(year) >= year; }

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("side", self.side);
        field("last_year", self.lastYear);
    }
};

/// Where every card is. The deck has no order, so nothing can see what will be drawn next.
struct Deck {
    IdVector<CardId, Pile> piles;
    std::vector<HiredCompany> hired; ///< the longest serving first
    std::vector<LastingCard> lasting;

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
