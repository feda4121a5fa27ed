#include "battle/orders.h"

#include "battle/effects.h"
#include "battle/muster.h"
#include "battle/odds.h"

#include <map>

namespace albilande {
namespace {

/// Of its commonest type.
void addUnit(const Scenario& scenario, Army& army) {
    std::map<TroopId, int> counts;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units) ++counts[unit.troop];
    const auto commonest =
        std::ranges::max_element(counts, {}, [](auto each) { return each.second; });
    const auto [troop, had] =
        commonest == counts.end() ? std::pair<const TroopId, int>() : *commonest;
    if (army.contingents.empty() || army.contingents.back().service != Service::Reinforcement
        || army.contingents.back().card)
        army.contingents.push_back({army.leader, Service::Reinforcement});
    army.contingents.back().units.push_back(newUnit(scenario, army.contingents.back(), troop, had));
}

/// False if it is down to its last.
bool keepUnitAway(const Scenario& scenario, Army& army) {
    const int before = army.unitsPresent();
    applyToUnits(scenario, std::nullopt, {EffectKind::Remove}, army);
    return army.unitsPresent() < before;
}

void bringToPoints(const Scenario& scenario, Army& army, int points) {
    while (strengthOf(scenario, army) < points && army.unitsPresent() < limits::kUnitsInAList)
        addUnit(scenario, army);
    while (strengthOf(scenario, army) > points)
        if (!keepUnitAway(scenario, army)) return;
}

} // namespace

void adjustOnceMustered(const Scenario& scenario, Army& army) {
    if ((!army.points && !army.moreUnits) || scenario.troops.empty()) return;
    for (const Contingent& contingent : army.contingents)
        if (nextLine(scenario, contingent)) return;
    if (const auto points = std::exchange(army.points, {})) bringToPoints(scenario, army, *points);
    const int more = std::clamp(std::exchange(army.moreUnits, {}).value_or(0),
                                -limits::kUnitsOnTheTable, limits::kUnitsInAList);
    for (int added = 0; added < more; ++added) addUnit(scenario, army);
    for (int kept = 0; kept < -more; ++kept) keepUnitAway(scenario, army);
}

Army halfOf(const Army& army, std::string commander) {
    Army half{.side = army.side,
              .leader = army.leader,
              .contingents = {{army.leader, Service::Host}},
              .host = army.host,
              .commander = std::move(commander)};
    bool taken = false;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            if (unit.present() && !std::exchange(taken, !taken))
                half.contingents[0].units.push_back({unit.troop, unit.name});
    return half;
}

Battlefield reversed(Battlefield field) {
    for (Square& square : field.squares)
        square = {Battlefield::kSquares + 1 - square.position, square.card, (square.turns + 2) % 4};
    return field;
}

} // namespace albilande
