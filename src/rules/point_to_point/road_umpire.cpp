#include "rules/point_to_point/road_umpire.h"

#include "core/error.h"
#include "core/say.h"
#include "rules/point_to_point/run.h"

namespace albilande::roads {

namespace {

void refuseInABattle(const Theatre& theatre) {
    if (theatre.fight) throw Error(Say::tr("a battle has been begun; finish it, or undo, first"));
}

void refuseOnceOver(const Theatre& theatre) {
    if (theatre.outcome) throw Error(Say::tr("the campaign is over; reopen it first"));
}

void reopen(Theatre& theatre, FactLog& log) {
    if (!std::exchange(theatre.outcome, std::nullopt)) return;
    log.facts.emplace_back(WarResumed{theatre.turn});
}

/// A move that is half made is asked for afresh, since the map under it has changed.
void afterMoving(Theatre& theatre, FactLog& log) {
    if (theatre.outcome && theatre.outcome->ending == Ending::Conquest) reopen(theatre, log);
    goOn(theatre, log);
}

void putArmy(const Scenario& scenario, Theatre& theatre, ArmyId id, PlaceId place, FactLog& log) {
    refuseInABattle(theatre);
    for (const ArmyId other : theatre.armies.ids())
        if (other != id && theatre.armies[other].place == place)
            throw Error(Say::tr("%1 is at %2 already", scenario[other].name, scenario[place].name));
    Force& army = theatre.armies[id];
    if (!army.place) army.losses = std::min(army.losses, theatre.rules.lossesToRemove - 1);
    army.place = place;
    afterMoving(theatre, log);
}

void removeArmy(const Scenario& scenario, Theatre& theatre, ArmyId id, FactLog& log) {
    refuseInABattle(theatre);
    refuseOnceOver(theatre);
    if (!std::exchange(theatre.armies[id].place, std::nullopt))
        throw Error(Say::tr("%1 is not on the map", scenario[id].name));
    afterMoving(theatre, log);
}

void assault(const Scenario& scenario, Theatre& theatre, ArmyId id, PlaceId place, FactLog& log) {
    refuseInABattle(theatre);
    refuseOnceOver(theatre);
    if (!theatre.armies[id].place) throw Error(Say::tr("%1 is not on the map", scenario[id].name));
    if (!theatre.armyAt(place, enemyOf(theatre.armies[id].side)))
        throw Error(Say::tr("no enemy of %1 is at %2", scenario[id].name, scenario[place].name));
    theatre.turnUnderWay = true;
    march(theatre, id, place, log);
}

void callTurn(const Scenario& scenario, Theatre& theatre, int turn, FactLog& log) {
    refuseInABattle(theatre);
    refuseOnceOver(theatre);
    if (turn < 1 || turn > limits::kTurns)
        throw Error(Say::tr("the turn must be from 1 to %1", limits::kTurns));
    startTurnAfresh(theatre);
    if (turn <= theatre.turn) {
        theatre.date = {scenario.calendar.firstYear, 1, theatre.date.seasons};
        for (theatre.turn = 1; theatre.turn < turn; ++theatre.turn)
            theatre.date = theatre.date.next(theatre.date.seasons);
        log.facts.emplace_back(TurnBegan{turn, theatre.date});
    }
    while (theatre.turn < turn) endRun(theatre, log);
    goOn(theatre, log);
}

/// By armies, and then by fewer losses.
std::optional<FactionId> sideAhead(const Theatre& theatre) {
    const std::vector<Score> scores = scoresOf(theatre);
    const auto order = std::pair(scores[0].places, scores[1].losses)
                       <=> std::pair(scores[1].places, scores[0].losses);
    if (std::is_eq(order)) return std::nullopt;
    return scores[std::is_gt(order) ? 0 : 1].side;
}

int noneOrMore(int number) {
    if (number < 0) throw Error(Say::tr("the number cannot be less than 0"));
    return number;
}

} // namespace

void rule(const Scenario& scenario, Theatre& theatre, const Ruling& ruling, FactLog& log) {
    Ruling told = ruling;
    if (ruling.decree == Decree::Skip) told.faction = theatre.side;
    log.facts.emplace_back(told);
    switch (ruling.decree) {
    case Decree::Place: putArmy(scenario, theatre, *ruling.army, *ruling.place, log); break;
    case Decree::Remove: removeArmy(scenario, theatre, *ruling.army, log); break;
    case Decree::Assault: assault(scenario, theatre, *ruling.army, *ruling.place, log); break;
    case Decree::Losses: theatre.armies[*ruling.army].losses = noneOrMore(*ruling.number); break;
    case Decree::Points: theatre.points[*ruling.side] = noneOrMore(*ruling.number); break;
    case Decree::Turn: callTurn(scenario, theatre, *ruling.number, log); break;
    case Decree::Skip:
        refuseInABattle(theatre);
        refuseOnceOver(theatre);
        theatre.turnUnderWay = true;
        endRun(theatre, log);
        goOn(theatre, log);
        break;
    case Decree::End:
        refuseOnceOver(theatre);
        endCampaign(theatre, {sideAhead(theatre), Ending::Umpire}, log);
        break;
    case Decree::Resume:
        if (!theatre.outcome || theatre.outcome->ending != Ending::Umpire)
            throw Error(Say::tr("only a campaign that the umpire ended can be reopened; to go on "
                                "from a defeat, put an army back on the map"));
        reopen(theatre, log);
        if (!theatre.topic) goOn(theatre, log);
        break;
    default: throw Error(Say::tr("that ruling is not for a point-to-point campaign"));
    }
}

} // namespace albilande::roads
