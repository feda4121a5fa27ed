#pragma once

#include "battle/battlefield.h"
#include "battle/deck.h"
#include "core/scenario.h"
#include "core/terms.h"

namespace albilande {

enum class Condition : std::uint8_t { Absent, Late, Shaken, Inspired };
constexpr auto namesOf(Condition) {
    return names("absent", "late", "shaken", "inspired");
}

/// The figures that play a unit of which the player has none.
struct StandIn {
    TroopKind kind{};
    std::optional<TroopId> troop{};
    friend bool operator==(const StandIn&, const StandIn&) = default;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("troop", self.troop);
    }
};

struct Unit {
    TroopId troop{};
    std::string name;
    std::optional<Condition> condition{};
    std::optional<CardId> cause{}; ///< the card that left it in that condition
    std::string id{};              ///< the same in every battle
    std::optional<StandIn> standIn{};
    friend bool operator==(const Unit&, const Unit&) = default;

    bool present() const { return condition != Condition::Absent; }

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("name", self.name);
        field("condition", self.condition);
        field("cause", self.cause);
        field("id", self.id);
        field("stand_in", self.standIn);
    }
};

/// A mustered regiment that was lost, and has yet to be raised again.
struct Rest {
    std::string unit;
    int lastTurn = 0;
    bool replaced = false; ///< another regiment comes instead, so that its army is no weaker

    static void fields(auto& self, auto&& field) {
        field("unit", self.unit);
        field("last_turn", self.lastTurn);
        field("replaced", self.replaced);
    }
};

/// Why a body of troops is at the battle.
enum class Service : std::uint8_t { Full, Ally, Vassal, Resistance, Hired, Reinforcement, MapArmy };
constexpr auto namesOf(Service) {
    return names("full", "ally", "vassal", "resistance", "hired", "reinforcement", "host");
}

struct Contingent {
    FactionId faction{};
    Service service{};
    std::optional<CardId> card{}; ///< what brought it, if no muster did
    std::vector<Levy> levies{};   ///< the lines of its list that have been rolled
    std::vector<Unit> units{};
    std::optional<ArmyId> army{}; ///< that it is, if it is not the first of its side
    std::optional<int> rerolls{}; ///< of lines of its list, that it has left

    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        field("service", self.service);
        field("card", self.card);
        field("levies", self.levies);
        field("units", self.units);
        field("army", self.army);
        field("rerolls", self.rerolls);
    }
};

/// One that lasts from an earlier battle is Due until its army is mustered, and then InForce.
enum class CardUse : std::uint8_t { Played, Offered, Hired, Declined, Unplayed, Due, InForce };
constexpr auto namesOf(CardUse) {
    return names("played", "offered", "hired", "declined", "unplayed", "due", "in_force");
}

struct DrawnCard {
    CardId card{};
    FactionId drawer{};
    CardUse use{};
    std::vector<HiredCompany> sentOff{}; ///< by this card; they come back if it is redrawn

    bool counts() const { return use != CardUse::Declined && use != CardUse::Unplayed; }
    bool isFromEarlier() const { return use == CardUse::Due || use == CardUse::InForce; }

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("drawer", self.drawer);
        field("use", self.use);
        field("sent_off", self.sentOff);
    }
};

/// All that one side brings to one battle. An army that lasts between battles is a MapArmy in the
/// scenario, an ArmyState in the war, an ArmyMarker on the board and one of the ArmyLists on
/// screen.
struct Army {
    FactionId side{};
    FactionId leader{}; ///< the faction whose battle it is
    std::vector<Contingent> contingents{};
    std::vector<FactionId> toDraw{}; ///< who has yet to draw a card
    std::vector<DrawnCard> cards{};
    std::vector<Contingent> asRolled{}; ///< kept only if it has been fitted to the player's game
    std::optional<ArmyId> mapArmy{};
    std::string player{}; ///< who commands it at the table, if the side has several
    // Orders of the rulebook that wait for the muster to be done.
    std::optional<int> moreUnits{}; ///< or fewer, if it is below 0
    std::optional<int> points{};

    int unitsPresent() const {
        int count = 0;
        for (const Contingent& contingent : contingents)
            for (const Unit& unit : contingent.units) count += unit.present() ? 1 : 0;
        return count;
    }

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("leader", self.leader);
        field("contingents", self.contingents);
        field("to_draw", self.toDraw);
        field("cards", self.cards);
        field("as_rolled", self.asRolled);
        field("host", self.mapArmy);
        field("commander", self.player);
        field("more_units", self.moreUnits);
        field("points", self.points);
    }
};

/// How the armies stand to the player's collection.
enum class Fit : std::uint8_t { Pending, AsRolled, Fitted, TooFew, Edited };
constexpr auto namesOf(Fit) {
    return names("pending", "as_rolled", "fitted", "too_few", "edited");
}

/// Whether the map said who attacks, or scouts who have seen the field do.
enum class Roles : std::uint8_t { Given, ToChoose, Chosen };
constexpr auto namesOf(Roles) {
    return names("given", "to_choose", "chosen");
}

/// Who says what a battle's mission is.
enum class MissionBy : std::uint8_t { Rules, Player };
constexpr auto namesOf(MissionBy) {
    return names("rules", "player");
}

/// A battle that is being prepared, or is ready and waits for its result.
struct Battle {
    int number = 0;
    std::optional<PlaceId> place{};
    Approach approach;
    Army attacker;
    Army defender;
    Battlefield field{};
    Fit fit = Fit::Pending;
    Roles roles = Roles::Given;
    bool raid = false;
    bool ready = false;
    bool held = false;                    ///< the rulebook may yet give orders for it
    std::string mission{};                ///< its id; empty until it is named or dealt
    std::optional<MissionBy> missionBy{}; ///< none if it is dealt
    std::vector<std::string> briefs{};    ///< the rulebook's own words for the briefing
    std::vector<std::string> lost{};      ///< the ids of the units that the player says were lost
    std::vector<Rest> away{};
    std::optional<int> year{}; ///< of the war, from 1

    Terrain ground(const Scenario& scenario) const {
        return place ? scenario[*place].terrain : Terrain::Open;
    }
    std::vector<const Unit*> unitsOnTheTable() const {
        std::vector<const Unit*> units;
        for (const Army* army : armies())
            for (const Contingent& contingent : army->contingents)
                for (const Unit& unit : contingent.units)
                    if (unit.present()) units.push_back(&unit);
        return units;
    }
    std::array<Army*, 2> armies() { return {&attacker, &defender}; }
    std::array<const Army*, 2> armies() const { return {&attacker, &defender}; }
    Army& enemyOf(const Army& army) { return &army == &attacker ? defender : attacker; }

    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        field("place", self.place);
        field("approach", self.approach);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("field", self.field);
        field("fit", self.fit);
        field("roles", self.roles);
        field("raid", self.raid);
        field("ready", self.ready);
        field("held", self.held);
        field("mission", self.mission);
        field("mission_by", self.missionBy);
        field("briefs", self.briefs);
        field("lost", self.lost);
        field("away", self.away);
        field("year", self.year);
    }
};

} // namespace albilande
