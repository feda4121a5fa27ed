#include "battle/odds.h"
#include "rules/point_to_point/encounter.h"
#include "rules/point_to_point/road_family.h"
#include "strategy/road_styles.h"
#include "strategy/strategist.h"

namespace albilande::roads {

namespace {

double coverAt(const Scenario& scenario, const Theatre& theatre) {
    return groundAdvantage(scenario[theatre.fight->place].terrain, false) - 1;
}

class RoadRehearsal {
public:
    RoadRehearsal(const RoadFamily& family, const Assumptions& assumptions)
        : m_scenario(family.scenario()),
          m_assumptions(assumptions),
          m_start(family.theatre()),
          m_waiting(oddsOfWaitingBattles(family)) {}

    void operator()(QuickDice& dice, ForecastTally& tally) {
        m_theatre = m_start;
        int battles = 0;
        while (!m_theatre.outcome && m_theatre.turn - m_start.turn < kMostTurnsForeseen) {
            battles += m_theatre.topic == Topic::Result ? 1 : 0;
            answer(dice);
        }
        tally.count(m_theatre.outcome, battles, m_theatre.turn - m_start.turn + 1);
        for (const ArmyId army : m_theatre.armies.ids())
            tally.survives[army] += m_theatre.armies[army].place ? 1 : 0;
    }

private:
    void answer(QuickDice& dice) {
        const PlayStyle style =
            m_assumptions.styleOf(m_theatre.actor(), indexOf(m_theatre.actor()));
        switch (*m_theatre.topic) {
        case Topic::Army: give(chooseOrder(m_theatre, style, dice).choice); break;
        case Topic::Destination:
            onDestination(m_theatre, chooseDestination(m_theatre, style, dice).choice, m_unheard);
            break;
        case Topic::Role:
            onRole(m_theatre, chooseRole(style, coverAt(m_scenario, m_theatre), dice).choice,
                   m_unheard);
            break;
        case Topic::Result: {
            const FactionId mover = m_theatre.armies[m_theatre.fight->mover].side;
            onResult(m_theatre, dice.share() < oddsForMover() ? mover : enemyOf(mover), m_unheard);
            break;
        }
        case Topic::Refuge: {
            const auto routes = retreatsOf(m_theatre).routes;
            onRefuge(m_theatre, routes[chooseRefuge(m_theatre, routes, style, dice).choice],
                     m_unheard);
            break;
        }
        default: {
            const Dice wanted = currentRoll(m_theatre)->dice;
            m_faces.resize(static_cast<std::size_t>(wanted.count));
            for (int& face : m_faces) face = dice.face(wanted.sides);
            answerRoll(m_theatre, m_faces, m_unheard);
        }
        }
    }

    void give(const Order& order) {
        if (order.kind == Order::Kind::Move)
            onArmy(m_theatre, order.army, m_unheard);
        else if (order.kind == Order::Kind::Recover)
            onRecover(m_theatre, order.army, m_unheard);
        else
            onStop(m_theatre, m_unheard);
    }

    double oddsForMover() const {
        const Encounter& fight = *m_theatre.fight;
        if (m_assumptions.odds != OddsFrom::Strength)
            return m_assumptions.chanceForMover(indexOf(m_theatre.armies[fight.mover].side));
        const ArmyId attacker = fight.moverAttacks ? fight.mover : fight.target;
        const auto known = m_waiting.find(fight.battle);
        const double chance = known != m_waiting.end()
                                  ? known->second
                                  : chanceOfWinning(m_theatre.armies[attacker].strength,
                                                    m_theatre.armies[fight.foeOf(attacker)].strength
                                                        * (1 + coverAt(m_scenario, m_theatre)));
        return fight.moverAttacks ? chance : 1 - chance;
    }

    const Scenario& m_scenario;
    const Assumptions& m_assumptions;
    const Theatre& m_start;
    std::map<int, double> m_waiting;
    Theatre m_theatre;
    Faces m_faces;
    NoFacts m_unheard;
};

Rehearsal rehearse(const Family& family, const Assumptions& assumptions) {
    return RoadRehearsal(dynamic_cast<const RoadFamily&>(family), assumptions);
}

Decision decideMove(const Family& family, const Question& question, PlayStyle style,
                    QuickDice& dice) {
    const Scenario& scenario = family.scenario();
    const Theatre& theatre = dynamic_cast<const RoadFamily&>(family).theatre();
    if (question.topic == Topic::Army) {
        const auto [order, why] = chooseOrder(theatre, style, dice);
        if (order.kind == Order::Kind::Stop) return {"stop", why};
        return {(order.kind == Order::Kind::Recover ? "recover:" : "") + scenario[order.army].id,
                why};
    }
    if (question.topic == Topic::Destination) {
        const auto [place, why] = chooseDestination(theatre, style, dice);
        return {scenario[place].id, why};
    }
    if (question.topic == Topic::Role) {
        const auto [attacks, why] = chooseRole(style, coverAt(scenario, theatre), dice);
        return {attacks ? "attack" : "defend", why};
    }
    const auto routes = retreatsOf(theatre).routes;
    const auto [route, why] = chooseRefuge(theatre, routes, style, dice);
    return {scenario[routes[route].back()].id, why};
}

} // namespace

} // namespace albilande::roads

albilande::Strategist albilande::roadStrategist() {
    return {roads::decideMove, roads::rehearse};
}
