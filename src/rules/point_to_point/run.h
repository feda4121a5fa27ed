#pragma once

#include "core/fact.h"
#include "core/limits.h"
#include "rules/point_to_point/theatre.h"

// A turn: each side makes a run of moves. Each handler runs on to the next question.

namespace albilande::roads {

inline std::vector<Score> scoresOf(const Theatre& theatre) {
    std::vector<Score> scores{{FactionId{0}, 0, 0}, {FactionId{1}, 0, 0}};
    for (const Force& army : theatre.armies) {
        if (!army.place) continue;
        ++scores[indexOf(army.side)].places;
        *scores[indexOf(army.side)].losses += army.losses;
    }
    return scores;
}

void endCampaign(Theatre& theatre, const Outcome& outcome, auto& sink) {
    theatre.outcome = outcome;
    sink.report([&] { return TurnEnded{theatre.turn, scoresOf(theatre)}; });
    sink.report([&] { return WarEnded{outcome, scoresOf(theatre)}; });
}

inline void startTurnAfresh(Theatre& theatre) {
    theatre.rules = theatre.nextRules;
    theatre.turnUnderWay = false;
    theatre.side = FactionId{0};
    theatre.moves = 0;
}

void endRun(Theatre& theatre, auto& sink) {
    theatre.moves = 0;
    theatre.side = enemyOf(theatre.side);
    if (theatre.side != FactionId{0}) return;
    if (theatre.turn >= limits::kTurns) {
        endCampaign(theatre, {std::nullopt, Ending::LastTurn}, sink);
        return;
    }
    sink.report([&] { return TurnEnded{theatre.turn, scoresOf(theatre)}; });
    startTurnAfresh(theatre);
    ++theatre.turn;
    theatre.date = theatre.date.next(theatre.date.seasons);
    sink.report([&] { return TurnBegan{theatre.turn, theatre.date}; });
}

/// Asks for the next army to move, of this run or a later one, unless a side has none left.
void goOn(Theatre& theatre, auto& sink) {
    theatre.topic.reset();
    theatre.chosen.reset();
    theatre.fight.reset();
    for (const FactionId side : {FactionId{0}, FactionId{1}})
        if (!theatre.outcome && theatre.armiesOf(side) == 0)
            endCampaign(theatre, {enemyOf(side), Ending::Conquest}, sink);
    while (!theatre.outcome) {
        if (theatre.moves < std::ssize(theatre.rules.moveOn)) {
            if (std::ranges::any_of(theatre.armies.ids(),
                                    [&](ArmyId army) { return theatre.mayMove(army); })) {
                theatre.topic = Topic::Army;
                return;
            }
            sink.report([&] { return RunStopped{theatre.side, true}; });
        }
        endRun(theatre, sink);
    }
}

void onArmy(Theatre& theatre, ArmyId army, auto& sink) {
    sink.report([&] { return ArmyOrdered{army}; });
    theatre.turnUnderWay = true;
    theatre.chosen = army;
    theatre.topic = Topic::Move;
}

void onStop(Theatre& theatre, auto& sink) {
    sink.report([&] { return RunStopped{theatre.side}; });
    theatre.turnUnderWay = true;
    endRun(theatre, sink);
    goOn(theatre, sink);
}

/// It is not a move, so the same question is asked again.
void onRecover(Theatre& theatre, ArmyId army, auto& sink) {
    sink.report([&] { return ArmyRecovered{army, theatre.rules.pointsToRecover}; });
    theatre.turnUnderWay = true;
    theatre.points[theatre.side] -= theatre.rules.pointsToRecover;
    --theatre.armies[army].losses;
}

inline Roll moveRoll(const Theatre& theatre) {
    return {.dice = {1, 6}, .needs = theatre.rules.moveOn[static_cast<std::size_t>(theatre.moves)]};
}

void onMoveRoll(Theatre& theatre, int face, auto& sink) {
    sink.report([&] { return MoveRolled{*theatre.chosen, {moveRoll(theatre), {face}}}; });
    if (face >= *moveRoll(theatre).needs) {
        theatre.topic = Topic::Destination;
        return;
    }
    endRun(theatre, sink);
    goOn(theatre, sink);
}

/// Moves an army, which may be onto an enemy. The run goes on after any battle.
void march(Theatre& theatre, ArmyId army, PlaceId place, auto& sink) {
    const PlaceId from = *theatre.armies[army].place;
    const auto enemy = theatre.armyAt(place, enemyOf(theatre.armies[army].side));
    sink.report([&] { return ArmyMoved{army, from, place, enemy}; });
    theatre.armies[army].place = place;
    if (enemy) {
        theatre.fight = Encounter{army, *enemy, from, place};
        theatre.topic = Topic::Scouting;
    } else {
        goOn(theatre, sink);
    }
}

void onDestination(Theatre& theatre, PlaceId place, auto& sink) {
    ++theatre.moves;
    march(theatre, *theatre.chosen, place, sink);
}

} // namespace albilande::roads
