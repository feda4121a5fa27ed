#pragma once

#include "core/terms.h"

namespace albilande {

struct Mustered {
    static constexpr std::string_view kKind = "mustered";
    FactionId shire{};
    std::vector<Levy> levies{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("levies", self.levies);
    }
};

struct DeckShuffled {
    static constexpr std::string_view kKind = "deck_shuffled";
    int cards = 0;

    static void fields(auto& self, auto&& field) { field("cards", self.cards); }
};

struct CardDrawn {
    static constexpr std::string_view kKind = "card_drawn";
    FactionId drawer{};
    CardId card{};

    static void fields(auto& self, auto&& field) {
        field("drawer", self.drawer);
        field("card", self.card);
    }
};

struct OfferAnswered {
    static constexpr std::string_view kKind = "offer_answered";
    FactionId side{};
    CardId card{};
    bool hired = false;

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("card", self.card);
        field("hired", self.hired);
    }
};

/// With no cause, the player sent it off.
struct CompanyLeft {
    static constexpr std::string_view kKind = "company_left";
    FactionId side{};
    CardId card{};
    std::optional<CardId> cause{};

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("card", self.card);
        field("cause", self.cause);
    }
};

/// The rules leave the code empty; the campaign, which knows its own identity, fills it in.
struct BattleReady {
    static constexpr std::string_view kKind = "battle_ready";
    int battle = 0;
    PlaceId place{};
    FactionId attacker{};
    FactionId defender{};
    std::string code{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("code", self.code);
    }
};

struct BattleFought {
    static constexpr std::string_view kKind = "battle_fought";
    int battle = 0;
    PlaceId place{};
    FactionId attacker{};
    FactionId defender{};
    int attackingUnits = 0;
    int defendingUnits = 0;
    Verdict verdict{};
    std::optional<Rolled> dice{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("attacking_units", self.attackingUnits);
        field("defending_units", self.defendingUnits);
        field("verdict", self.verdict);
        field("dice", self.dice);
    }
};

} // namespace albilande
