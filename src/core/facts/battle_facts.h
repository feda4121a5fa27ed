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
    bool unplayed = false; ///< it was for another faction or kind of place

    static void fields(auto& self, auto&& field) {
        field("drawer", self.drawer);
        field("card", self.card);
        field("unplayed", self.unplayed);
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
    std::string mission{};
    // The ids of units, for their service records.
    std::vector<std::string> attackers{};
    std::vector<std::string> defenders{};
    std::vector<std::string> lostIds{};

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
        field("mission", self.mission);
        field("attackers", self.attackers);
        field("defenders", self.defenders);
        field("lost_ids", self.lostIds);
    }
};

enum class Amendment : std::uint8_t { Army, Card, Field, Losses, Mission, Victory };
constexpr auto namesOf(Amendment) {
    return names("army", "card", "field", "losses", "mission", "victory");
}

struct BattleAmended {
    static constexpr std::string_view kKind = "battle_amended";
    int battle = 0;
    std::optional<PlaceId> place{};
    Amendment amendment{};
    std::optional<Grade> grade{}; ///< the new one, of a victory that is in already

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("amendment", self.amendment);
        field("grade", self.grade);
    }
};

struct CollectionChanged {
    static constexpr std::string_view kKind = "collection_changed";
    int scale = 0;

    static void fields(auto& self, auto&& field) { field("scale", self.scale); }
};

struct GameChanged {
    static constexpr std::string_view kKind = "game_changed";
    int units = 0; ///< in the larger army; 0 for as many as are rolled

    static void fields(auto& self, auto&& field) { field("units", self.units); }
};

/// A unit or a commander.
struct Renamed {
    static constexpr std::string_view kKind = "renamed";
    std::string was;
    std::string name;

    static void fields(auto& self, auto&& field) {
        field("was", self.was);
        field("name", self.name);
    }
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
    std::optional<Grade> grade{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("place", self.place);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("was", self.was);
        field("verdict", self.verdict);
        field("winning_side", self.winningSide);
        field("grade", self.grade);
    }
};

} // namespace albilande
