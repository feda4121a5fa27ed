#include "battle/odds.h"

#include "battle/breaking_point.h"
#include "battle/missions.h"

#include <cmath>

namespace albilande {
namespace {

constexpr double kVassalMorale = 0.75;
constexpr double kOpposedLanding = 0.1;

double coverOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Open:
    case Terrain::Desert: return 0;
    case Terrain::Hilly:
    case Terrain::Wooded:
    case Terrain::Marsh: return 0.05;
    case Terrain::Mountains:
    case Terrain::Town:
    case Terrain::River: return 0.1;
    }
    return 0;
}

} // namespace

double moraleOf(Service service) {
    return service == Service::Vassal ? kVassalMorale : 1;
}

double shareOfWorth(std::optional<Condition> condition) {
    if (!condition) return 1;
    switch (*condition) {
    case Condition::Absent: return 0;
    case Condition::Late: return 0.5;
    case Condition::Shaken: return 0.75;
    case Condition::Inspired: return 1.25;
    }
    return 1;
}

double worthOf(const Scenario& scenario, const Contingent& contingent, const Unit& unit) {
    return scenario[unit.troop].strength * shareOfWorth(unit.condition)
           * moraleOf(contingent.service);
}

double strengthOf(const Scenario& scenario, const Army& army) {
    double strength = 0;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) strength += worthOf(scenario, contingent, unit);
    for (const DrawnCard& drawn : army.cards)
        if (drawn.counts()) strength += scenario[drawn.card].edge;
    return std::max(1.0, strength);
}

double groundAdvantage(Terrain terrain, bool landing) {
    return 1 + coverOf(terrain) + (landing ? kOpposedLanding : 0);
}

double groundAdvantage(const Scenario& scenario, const Battle& battle) {
    return groundAdvantage(battle.ground(scenario), battle.approach.byFleet);
}

double chanceOfWinning(double own, double other) {
    // Lanchester's square law: numbers tell twice, in the blows given and in the blows shared.
    return own + other > 0 ? std::clamp(own * own / (own * own + other * other), 0.05, 0.95) : 0.5;
}

int plainPercent(const Scenario& scenario, const Battle& battle) {
    const double defence =
        strengthOf(scenario, battle.defender) * groundAdvantage(scenario, battle);
    return static_cast<int>(
        std::lround(100 * chanceOfWinning(strengthOf(scenario, battle.attacker), defence)));
}

int attackerPercent(const Scenario& scenario, const Battle& battle) {
    return percentUnder(missionNamed(scenario, battle.mission), plainPercent(scenario, battle));
}

double meanStrengthOf(const Scenario& scenario, const MusterList& list) {
    double strength = 0;
    for (const auto& [troop, units] : list)
        strength += scenario[troop].strength * std::max(0.0, units.mean());
    return strength;
}

Grade gradeOfDice(int roll, int needs) {
    // The winner's faces are shared 3 to 5 to 2, from the nearest miss outwards.
    const bool passed = roll >= needs;
    const int tenth =
        10 * (passed ? roll - needs : needs - 1 - roll) / (passed ? 101 - needs : needs - 1);
    if (tenth < 3) return Grade::Narrow;
    return tenth < 8 ? Grade::Clear : Grade::Crushing;
}

int percentLostByDice(bool won, Grade grade) {
    constexpr std::array kWinners{20, 10, 5};
    constexpr std::array kLosers{25, 35, 50};
    return (won ? kWinners : kLosers)[static_cast<std::size_t>(grade)];
}

RecordResult settleByDice(const Scenario& scenario, const Battle& battle, Generator& generator) {
    const Roll roll{.dice = {1, 100}, .needs = 101 - attackerPercent(scenario, battle)};
    const Rolled rolled{roll, generator.roll(roll.dice)};
    const Army& winner = rolled.passed() ? battle.attacker : battle.defender;
    RecordResult result{battle.number, winner.side, rolled,
                        gradeOfDice(rolled.total(), *roll.needs)};
    if (battle.raid) return result;
    for (const Army* army : battle.armies()) {
        const int percent = percentLostByDice(army == &winner, result.grade);
        const std::size_t most =
            result.lost.size() + static_cast<std::size_t>(mostLostByDice(army->unitsPresent()));
        for (const Contingent& contingent : army->contingents)
            for (const Unit& unit : contingent.units)
                if (unit.present() && generator.face(100) <= percent && result.lost.size() < most)
                    result.lost.push_back(unit.id);
    }
    return result;
}

} // namespace albilande
