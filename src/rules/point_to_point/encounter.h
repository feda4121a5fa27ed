#pragma once

#include "rules/point_to_point/retreat.h"
#include "rules/point_to_point/run.h"

// A battle: scouting, the choice of role, the loss and the retreat.

namespace albilande::roads {

/// The dice that an army's light and heavy cavalry add. Only the one with more in all adds any.
inline std::pair<int, int> cavalryDice(const Force& own, const Force& other) {
    if (own.lightCavalry + own.heavyCavalry <= other.lightCavalry + other.heavyCavalry)
        return {0, 0};
    return {std::max(0, own.lightCavalry - other.lightCavalry),
            std::max(0, own.heavyCavalry - other.heavyCavalry) / 2};
}

inline Dice scoutingDice(const Theatre& theatre) {
    const ArmyId army = *theatre.subject();
    const auto [light, heavy] =
        cavalryDice(theatre.armies[army], theatre.armies[theatre.fight->foeOf(army)]);
    return {std::min(theatre.rules.scoutingDice + light + heavy, limits::kDiceInARoll), 6};
}

inline Roll scoutingRoll(const Theatre& theatre) {
    const ArmyId army = *theatre.subject();
    const auto [light, heavy] =
        cavalryDice(theatre.armies[army], theatre.armies[theatre.fight->foeOf(army)]);
    Roll roll{scoutingDice(theatre)};
    if (light > 0) roll.extraDice.push_back({light, Reason::LightCavalry});
    if (heavy > 0) roll.extraDice.push_back({heavy, Reason::HeavyCavalry});
    return roll;
}

/// The mover rolls first, and a tie is rolled again.
void onScouting(Theatre& theatre, std::span<const int> faces, auto& sink) {
    Encounter& fight = *theatre.fight;
    sink.report([&] {
        return Scouted{*theatre.subject(),
                       {scoutingRoll(theatre), {faces.begin(), faces.end()}},
                       fight.moverScouted};
    });
    const int total = std::accumulate(faces.begin(), faces.end(), 0);
    if (!fight.moverScouted) {
        fight.moverScouted = total;
    } else if (total == fight.moverScouted) {
        fight.moverScouted.reset();
    } else {
        fight.betterScout = total > fight.moverScouted ? fight.target : fight.mover;
        fight.battle = ++theatre.battlesCalled;
        theatre.topic = Topic::Role;
    }
}

void onRole(Theatre& theatre, bool attacks, auto& sink) {
    Encounter& fight = *theatre.fight;
    sink.report([&] { return RoleChosen{*fight.betterScout, fight.place, attacks}; });
    fight.moverAttacks = attacks == (fight.betterScout == fight.mover);
    theatre.topic = Topic::Result;
}

/// After a draw nobody takes a loss, and the mover goes back.
void onResult(Theatre& theatre, std::optional<FactionId> winner, auto& sink) {
    Encounter& fight = *theatre.fight;
    if (!winner) {
        sink.report([&] { return ArmyRetreated{fight.mover, {fight.place, fight.from}}; });
        theatre.armies[fight.mover].place = fight.from;
        goOn(theatre, sink);
        return;
    }
    fight.loser = theatre.armies[fight.mover].side == winner ? fight.target : fight.mover;
    Force& loser = theatre.armies[*fight.loser];
    const bool removed = ++loser.losses >= theatre.rules.lossesToRemove;
    sink.report([&] { return LossTaken{*fight.loser, fight.place, loser.losses, removed}; });
    theatre.topic = Topic::Retreat;
    if (!removed) return;
    loser.place.reset();
    goOn(theatre, sink);
}

inline Roll retreatRoll(const Theatre& theatre) {
    return {{1, theatre.rules.retreatDie}};
}

inline Retreats retreatsOf(const Theatre& theatre) {
    return retreatsFrom(theatre, *theatre.fight, *theatre.fight->loser, theatre.fight->steps);
}

void onRetreatRoll(Theatre& theatre, int face, auto& sink) {
    Encounter& fight = *theatre.fight;
    sink.report([&] { return RetreatRolled{*fight.loser, {retreatRoll(theatre), {face}}}; });
    fight.steps = face;
    const Retreats retreats = retreatsOf(theatre);
    theatre.topic = Topic::Refuge;
    if (!retreats.routes.empty()) return;
    sink.report([&] {
        return ArmyCutOff{*fight.loser, fight.place, face, retreats.barred, retreats.crowded};
    });
    theatre.armies[*fight.loser].place.reset();
    goOn(theatre, sink);
}

void onRefuge(Theatre& theatre, const std::vector<PlaceId>& route, auto& sink) {
    sink.report([&] { return ArmyRetreated{*theatre.fight->loser, route}; });
    theatre.armies[*theatre.fight->loser].place = route.back();
    goOn(theatre, sink);
}

/// The roll that is being asked for, if one is.
inline std::optional<Roll> currentRoll(const Theatre& theatre) {
    if (theatre.topic == Topic::Move) return moveRoll(theatre);
    if (theatre.topic == Topic::Scouting) return scoutingRoll(theatre);
    if (theatre.topic == Topic::Retreat) return retreatRoll(theatre);
    return std::nullopt;
}

void answerRoll(Theatre& theatre, std::span<const int> faces, auto& sink) {
    if (theatre.topic == Topic::Move)
        onMoveRoll(theatre, faces.front(), sink);
    else if (theatre.topic == Topic::Scouting)
        onScouting(theatre, faces, sink);
    else
        onRetreatRoll(theatre, faces.front(), sink);
}

} // namespace albilande::roads
