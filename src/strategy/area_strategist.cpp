#include "battle/odds.h"
#include "nlohmann/json.hpp"
#include "rules/area/area_family.h"
#include "rules/area/order_of_battle.h"
#include "rules/area/turn.h"
#include "rules/area/war_json.h"
#include "strategy/area_styles.h"
#include "strategy/strategist.h"

namespace albilande::area {

namespace {

double meanStrengthOf(const Scenario& scenario, const MusterList& list) {
    double strength = 0;
    for (const auto& [troop, units] : list)
        strength += scenario[troop].strength
                    * std::max(0.0, units.dice.count * (units.dice.sides + 1) / 2.0 + units.bonus);
    return strength;
}

/// Plays by the same rules as the campaign, on the smallest sets that hold its map.
template <class Set>
class AreaRehearsal {
public:
    AreaRehearsal(const AreaFamily& family, const Assumptions& assumptions)
        : m_scenario(family.scenario()),
          m_assumptions(assumptions),
          m_map(m_scenario, family.war().rules.fleetRange),
          m_nextMap(m_scenario, family.war().nextRules.fleetRange),
          m_start(warFrom(m_scenario, m_map, JsonCursor(family.state()))),
          m_waiting(oddsOfWaitingBattles(family)) {
        m_start.nextMap = m_map.fleetRange == m_nextMap.fleetRange ? &m_map : &m_nextMap;
        for (const Faction& shire : m_scenario.factions)
            m_musters.push_back({meanStrengthOf(m_scenario, shire.muster.full),
                                 meanStrengthOf(m_scenario, shire.muster.contingent)});
        for (const auto& [card, side] : family.book().deck().hired)
            m_hired[m_start.shire(side).side] +=
                m_scenario[card].company->units
                * m_scenario[m_scenario[card].company->troop].strength;
    }

    [[gnu::flatten]] void operator()(QuickDice& sharedDice, ForecastTally& tally) const {
        War<Set> war = m_start;
        QuickDice dice = sharedDice; // a local stays in a register
        NoFacts unheard;
        int battles = 0;
        while (!war.outcome) {
            if (war.topic == Topic::Target) {
                answerTarget(
                    war,
                    chooseTarget(war, m_assumptions.styleOf(war.actor, war.shire(war.actor).side),
                                 dice),
                    unheard);
            } else if (war.topic == Topic::Result) {
                const Clash& clash =
                    *std::ranges::find(war.clashes, Progress::Waiting, &Clash::progress);
                answerResult(war, clash.battle,
                             dice.share() < oddsIn(war, clash) ? Verdict::AttackerWon
                                                               : Verdict::DefenderWon,
                             unheard);
                ++battles;
            } else {
                answerRoll(war, dice.face(kD10.sides), unheard);
            }
        }
        tally.count(war.outcome, battles, war.turn - m_start.turn + 1);
        for (const Side side : {Side{0}, Side{1}})
            for (const PlaceId place : war.territory[side]) ++tally.holds[place][side];
        for (const FactionId shire : m_start.neutrals - war.neutrals) {
            const Shire& last = war.shire(shire);
            ++tally
                  .joins[shire][last.standing == Standing::Vassal ? enemyOf(last.side) : last.side];
        }
    }

private:
    struct Strengths {
        double full;
        double contingent;
    };

    double strengthOf(const War<Set>& war, Side side, PlaceId place, FactionSet principals) const {
        double strength = m_hired[side];
        for (const FactionId shire : war.order) {
            if (principals.contains(shire))
                strength += m_musters[shire].full;
            else if (const auto service =
                         war.shire(shire).side == side ? helpFrom(war, shire, place) : std::nullopt)
                strength += m_musters[shire].contingent * moraleOf(*service);
        }
        return strength;
    }

    double oddsIn(const War<Set>& war, const Clash& clash) const {
        const Side side = war.shire(clash.first).side;
        if (m_assumptions.odds != OddsFrom::Strength) return m_assumptions.chanceForMover(side);
        if (const auto known = m_waiting.find(clash.battle); known != m_waiting.end())
            return known->second;
        FactionSet defenders;
        defenders.insert(war.holderOf(clash.place));
        const bool landing = (war.map->neighbours[clash.place] & basesOf(war, clash.first)).empty();
        return chanceOfWinning(strengthOf(war, side, clash.place, clash.attackers),
                               strengthOf(war, enemyOf(side), clash.place, defenders)
                                   * groundAdvantage(m_scenario[clash.place].terrain, landing));
    }

    const Scenario& m_scenario;
    const Assumptions& m_assumptions;
    Geography<Set> m_map;
    Geography<Set> m_nextMap;
    War<Set> m_start;
    std::map<int, double> m_waiting;
    IdVector<FactionId, Strengths> m_musters;
    std::array<double, 2> m_hired{};
};

template <class Set>
Rehearsal rehearsalOn(const AreaFamily& family, const Assumptions& assumptions) {
    return [rehearsal = std::make_shared<const AreaRehearsal<Set>>(family, assumptions)](
               QuickDice& dice, ForecastTally& tally) { (*rehearsal)(dice, tally); };
}

Rehearsal rehearse(const Family& family, const Assumptions& assumptions) {
    const auto& area = dynamic_cast<const AreaFamily&>(family);
    const std::size_t places = family.scenario().places.size();
    if (places <= SmallPlaceSet::kCapacity) return rehearsalOn<SmallPlaceSet>(area, assumptions);
    if (places <= MediumPlaceSet::kCapacity) return rehearsalOn<MediumPlaceSet>(area, assumptions);
    return rehearsalOn<PlaceSet>(area, assumptions);
}

Decision decideTarget(const Family& family, const Question&, PlayStyle style, QuickDice& dice) {
    const War<PlaceSet>& war = dynamic_cast<const AreaFamily&>(family).war();
    const auto target = chooseTarget(war, style, dice);
    return {target ? family.scenario()[*target].id : "stay", reasonFor(war, style, target)};
}

} // namespace

} // namespace albilande::area

albilande::Strategist albilande::areaStrategist() {
    return {area::decideTarget, area::rehearse};
}
