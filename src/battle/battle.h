#pragma once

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
    std::optional<Condition> condition{}; ///< what a card did to it

    bool present() const { return condition != Condition::Absent; }

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("name", self.name);
        field("condition", self.condition);
    }
};

/// Why a body of troops is at the battle.
enum class Service : std::uint8_t { Full, Ally, Vassal, Resistance, Hired, Reinforcement };
constexpr auto namesOf(Service) {
    return names("full", "ally", "vassal", "resistance", "hired", "reinforcement");
}

struct Contingent {
    FactionId faction{};
    Service service{};
    std::optional<CardId> card{}; ///< what brought it, if no muster did
    std::vector<Levy> levies{};   ///< the lines of its list that have been rolled
    std::vector<Unit> units{};

    static void fields(auto& self, auto&& field) {
        field("faction", self.faction);
        field("service", self.service);
        field("card", self.card);
        field("levies", self.levies);
        field("units", self.units);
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

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("drawer", self.drawer);
        field("use", self.use);
    }
};

struct Army {
    FactionId side{};
    FactionId leader{}; ///< the faction whose battle it is
    std::vector<Contingent> contingents{};
    std::vector<FactionId> toDraw{}; ///< who has yet to draw a card
    std::vector<DrawnCard> cards{};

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
    }
};

/// A battle that is being prepared, or is ready and waits for its result.
struct Battle {
    int number = 0;
    PlaceId place{};
    Approach approach;
    Army attacker;
    Army defender;
    bool ready = false;

    std::array<Army*, 2> armies() { return {&attacker, &defender}; }
    std::array<const Army*, 2> armies() const { return {&attacker, &defender}; }
    Army& enemyOf(const Army& army) { return &army == &attacker ? defender : attacker; }

    static void fields(auto& self, auto&& field) {
        field("number", self.number);
        field("place", self.place);
        field("approach", self.approach);
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("ready", self.ready);
    }
};

} // namespace albilande
