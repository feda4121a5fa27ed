#pragma once

#include "core/question.h"
#include "core/terms.h"
#include "rules/point_to_point/road_map.h"
#include "rules/point_to_point/road_rules.h"

namespace albilande::roads {

/// There are two sides, and they are the scenario's two factions.
constexpr FactionId enemyOf(FactionId side) {
    return idAt<FactionId>(indexOf(side) ^ 1U);
}

/// An army as the rules see it.
struct Force {
    FactionId side{};
    std::optional<PlaceId> place; ///< none once it is removed
    int losses = 0;
    int lightCavalry = 0;
    int heavyCavalry = 0;
    int strength = 0; ///< of all its units together
};

/// Two armies on one node, from their meeting until the loser is gone.
struct Encounter {
    ArmyId mover{};
    ArmyId target{};
    PlaceId from{};
    PlaceId place{};
    std::optional<int> moverScouted{};
    std::optional<ArmyId> betterScout{};
    bool moverAttacks = false;
    int battle = 0;
    int moverRaids = 0;
    int targetRaids = 0;
    std::optional<ArmyId> loser{};
    int steps = 0; ///< of its retreat

    ArmyId foeOf(ArmyId army) const { return army == mover ? target : mover; }

    static void fields(auto& self, auto&& field) {
        field("mover", self.mover);
        field("target", self.target);
        field("from", self.from);
        field("place", self.place);
        field("mover_scouted", self.moverScouted);
        field("better_scout", self.betterScout);
        field("mover_attacks", self.moverAttacks);
        field("battle", self.battle);
        field("mover_raids", self.moverRaids);
        field("target_raids", self.targetRaids);
        field("loser", self.loser);
        field("steps", self.steps);
    }
};

/// The whole state of a point-to-point campaign, but for its army lists and its battles' details.
struct Theatre {
    const RoadMap* map = nullptr;
    Rules rules{};
    Rules nextRules{}; ///< in force from the next turn
    IdVector<ArmyId, Force> armies{};
    IdVector<FactionId, int> points{0, 0};
    int turn = 1;
    Date date{};
    int battlesCalled = 0;
    std::optional<Outcome> outcome{};

    bool turnUnderWay = false;
    FactionId side{}; ///< whose run it is
    int moves = 0;    ///< made in the run
    std::optional<ArmyId> chosen{};
    std::optional<Encounter> fight{};
    std::optional<Topic> topic{};

    std::optional<ArmyId> armyAt(PlaceId place, FactionId owner) const {
        for (const ArmyId army : armies.ids())
            if (armies[army].place == place && armies[army].side == owner) return army;
        return std::nullopt;
    }

    int armiesOf(FactionId owner) const {
        return static_cast<int>(std::ranges::count_if(
            armies, [&](const Force& army) { return army.side == owner && army.place; }));
    }

    bool mayEnter(ArmyId army, PlaceId place) const { return !armyAt(place, armies[army].side); }

    bool mayMove(ArmyId army) const {
        return armies[army].side == side && armies[army].place
               && std::ranges::any_of(map->neighbours(*armies[army].place),
                                      [&](PlaceId next) { return mayEnter(army, next); });
    }

    bool mayRecover(ArmyId army) const {
        return armies[army].side == side && armies[army].place && armies[army].losses > 0
               && points[side] >= rules.pointsToRecover;
    }

    /// The army that the question is about, if it is about one.
    std::optional<ArmyId> subject() const {
        if (!fight) return chosen;
        if (topic == Topic::Scouting) return fight->moverScouted ? fight->target : fight->mover;
        return fight->loser ? fight->loser : fight->betterScout;
    }

    FactionId actor() const { return subject() ? armies[*subject()].side : side; }
};

} // namespace albilande::roads
