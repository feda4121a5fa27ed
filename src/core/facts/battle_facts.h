#pragma once

#include "core/terms.h"

namespace albilande {

struct Mustered {
    static constexpr std::string_view kKind = "mustered";
    FactionId faction{};
    std::vector<Levy> levies{};

    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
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

/// With no cause and no battle, the player sent it off.
struct CompanyLeft {
    static constexpr std::string_view kKind = "company_left";
    FactionId side{};
    CardId card{};
    std::optional<CardId> cause{};
    std::optional<int> destroyedIn{}; ///< a battle

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("card", self.card);
        field("cause", self.cause);
        field("destroyed_in", self.destroyedIn);
    }
};

/// The rules leave the code empty; the campaign, which knows its own identity, fills it in.
struct BattleReady {
    static constexpr std::string_view kKind = "battle_ready";
    int battle = 0;
    std::optional<PlaceId> place{};
    FactionId attacker{};
    FactionId defender{};
    std::vector<FactionId> attackers{}; ///< the side, and then all who fight for it
    std::vector<FactionId> defenders{};
    std::optional<WeatherId> weather{};
    std::vector<ArmyId> armies{}; ///< if they are markers: the attacker, then the defender
    bool raid = false;
    std::string code{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("attackers", self.attackers);
        field("defenders", self.defenders);
        field("weather", self.weather);
        field("armies", self.armies);
        field("raid", self.raid);
        field("code", self.code);
    }
};

struct BattleFought {
    static constexpr std::string_view kKind = "battle_fought";
    int battle = 0;
    std::optional<PlaceId> place{};
    FactionId attacker{};
    FactionId defender{};
    int attackingUnits = 0;
    int defendingUnits = 0;
    Verdict verdict{};
    std::optional<Rolled> dice{};
    bool raid = false;
    bool calledOff =
        false; ///< by the umpire, or a raid that its battle overtook; it counts as drawn
    std::optional<Grade> grade{};    ///< of a victory
    std::vector<std::string> lost{}; ///< the names of units

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("attacking_units", self.attackingUnits);
        field("defending_units", self.defendingUnits);
        field("verdict", self.verdict);
        field("dice", self.dice);
        field("raid", self.raid);
        field("called_off", self.calledOff);
        field("grade", self.grade);
        field("lost", self.lost);
    }
};

enum class Amendment : std::uint8_t { Army, Card, Field, Losses };
constexpr auto namesOf(Amendment) {
    return names("army", "card", "field", "losses");
}

struct BattleAmended {
    static constexpr std::string_view kKind = "battle_amended";
    int battle = 0;
    std::optional<PlaceId> place{};
    Amendment amendment{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("amendment", self.amendment);
    }
};

struct CollectionChanged {
    static constexpr std::string_view kKind = "collection_changed";
    int scale = 0;

    static void fields(auto& self, auto&& field) { field("scale", self.scale); }
};

struct ResultCorrected {
    static constexpr std::string_view kKind = "result_corrected";
    int battle = 0;
    std::optional<PlaceId> place{};
    FactionId attacker{};
    FactionId defender{};
    Verdict was{};
    Verdict verdict{};
    std::optional<FactionId> winningSide{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("was", self.was);
        field("verdict", self.verdict);
        field("winning_side", self.winningSide);
    }
};

} // namespace albilande
