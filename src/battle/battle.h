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

struct Unit {
    TroopId troop{};
    std::string name;
    std::optional<Condition> condition{};
    std::optional<CardId> cause{}; ///< the card that left it in that condition
    std::string id{};              ///< if it lasts from battle to battle
    friend bool operator==(const Unit&, const Unit&) = default;

    bool present() const { return condition != Condition::Absent; }

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("name", self.name);
        field("condition", self.condition);
        field("cause", self.cause);
        field("id", self.id);
    }
};

/// Why a body of troops is at the battle.
enum class Service : std::uint8_t { Full, Ally, Vassal, Resistance, Hired, Reinforcement, Host };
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

enum class CardUse : std::uint8_t { Played, Offered, Hired, Declined };
constexpr auto namesOf(CardUse) {
    return names("played", "offered", "hired", "declined");
}

struct DrawnCard {
    CardId card{};
    FactionId drawer{};
    CardUse use{};
    std::vector<HiredCompany> sentOff{}; ///< by this card; they come back if it is redrawn

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("drawer", self.drawer);
        field("use", self.use);
        field("sent_off", self.sentOff);
    }
};

struct Army {
    FactionId side{};
    FactionId leader{}; ///< the faction whose battle it is
    std::vector<Contingent> contingents{};
    std::vector<FactionId> toDraw{}; ///< who has yet to draw a card
    std::vector<DrawnCard> cards{};
    std::vector<Contingent> asRolled{}; ///< kept only if it has been fitted to the collection
    std::optional<ArmyId> host{};
    std::string commander{};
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
        field("host", self.host);
        field("commander", self.commander);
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
    bool held = false;                 ///< the rulebook may yet give orders for it
    std::string mission{};             ///< the id that the rulebook names
    std::vector<std::string> briefs{}; ///< the rulebook's own words for the briefing
    std::vector<std::string> lost{};   ///< the ids of the units that the player says were lost

    Terrain ground(const Scenario& scenario) const {
        return place ? scenario[*place].terrain : Terrain::Open;
    }
    /// Those that are on the table, and have an id.
    std::vector<const Unit*> lastingUnits() const {
        std::vector<const Unit*> units;
        for (const Army* army : armies())
            for (const Contingent& contingent : army->contingents)
                for (const Unit& unit : contingent.units)
                    if (unit.present() && !unit.id.empty()) units.push_back(&unit);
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
        field("briefs", self.briefs);
        field("lost", self.lost);
    }
};

} // namespace albilande
