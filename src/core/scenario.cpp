#include "core/scenario.h"

#include "core/error.h"
#include "core/limits.h"

namespace albilande {

std::vector<UnitCount> checkedList(const Scenario& scenario, ArmyId army,
                                   const std::vector<UnitCount>& units) {
    int total = 0;
    std::map<TroopId, int> counts;
    for (const auto& [troop, count] : units) {
        if (count < 0) throw Error("an army cannot have fewer than no units of a type");
        total += count;
        if (total > limits::kUnitsInAList) break;
        if (count > 0) counts[troop] += count;
    }
    if (total < 1 || total > limits::kUnitsInAList)
        throw Error(scenario[army].name + " needs from 1 unit to the limit of "
                    + std::to_string(limits::kUnitsInAList));
    std::vector<UnitCount> list;
    list.reserve(counts.size());
    for (const auto& [troop, count] : counts) list.push_back({troop, count});
    return list;
}

} // namespace albilande
