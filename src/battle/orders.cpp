#include "battle/orders.h"

#include "battle/effects.h"
#include "battle/muster.h"
#include "battle/odds.h"
#include "battle/regiments.h"

#include <map>

namespace albilande {
namespace {

/// Of its commonest type.
void addUnit(const Scenario& scenario, Army& army, const Battle& battle) {
    std::map<TroopId, int> counts;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) ++counts[unit.troop];
    const auto commonest =
        std::ranges::max_element(counts, {}, [](auto each) { return each.second; });
    const TroopId troop = commonest == counts.end() ? TroopId{} : commonest->first;
    if (army.contingents.empty() || army.contingents.back().service != Service::Reinforcement
        || army.contingents.back().card)
        army.contingents.push_back({army.leader, Service::Reinforcement});
    army.contingents.back().units.push_back(
        nextRegiment(scenario, battle, army.contingents.back(), troop));
}

/// False if it is down to its last.
bool keepUnitAway(const Scenario& scenario, Army& army, const Battle& battle) {
    const int before = army.unitsPresent();
    applyToUnits(scenario, std::nullopt, {EffectKind::Remove}, army, battle);
    return army.unitsPresent() < before;
}

void bringToPoints(const Scenario& scenario, Army& army, const Battle& battle, int points) {
    while (strengthOf(scenario, army) < points && army.unitsPresent() < limits::kUnitsInAList)
        addUnit(scenario, army, battle);
    while (strengthOf(scenario, army) > points)
        if (!keepUnitAway(scenario, army, battle)) return;
}

} // namespace

void adjustOnceMustered(const Scenario& scenario, Army& army, const Battle& battle) {
    if ((!army.points && !army.moreUnits) || scenario.troops.empty()) return;
    if (!isMustered(scenario, army)) return;
    if (const auto points = std::exchange(army.points, {}))
        bringToPoints(scenario, army, battle, *points);
    const int more = std::clamp(std::exchange(army.moreUnits, {}).value_or(0),
                                -limits::kUnitsOnTheTable, limits::kUnitsInAList);
    for (int added = 0; added < more; ++added) addUnit(scenario, army, battle);
    for (int kept = 0; kept < -more; ++kept) keepUnitAway(scenario, army, battle);
}

Army halfOf(const Army& army, std::string player) {
    Army half{.side = army.side,
              .leader = army.leader,
              .contingents = {{army.leader, Service::MapArmy}},
              .mapArmy = army.mapArmy,
              .player = std::move(player)};
    bool taken = false;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            if (unit.present() && !std::exchange(taken, !taken))
                half.contingents[0].units.push_back({.troop = unit.troop,
                                                     .name = unit.name,
                                                     .id = unit.id,
                                                     .standIn = unit.standIn});
    return half;
}

Battlefield reversed(Battlefield field) {
    for (Square& square : field.squares)
        square = {Battlefield::kSquares + 1 - square.position, square.card, (square.turns + 2) % 4};
    return field;
}

} // namespace albilande
