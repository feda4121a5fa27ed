#include "battle/commanders.h"

namespace albilande {

Commander commanderOf(const Scenario& scenario, const GivenNames& names, FactionId faction,
                      std::optional<ArmyId> army) {
    const FactionId owner = army ? scenario[*army].faction : faction;
    const std::vector<std::string>& list = scenario[owner].commanderNames;
    const std::size_t nth =
        army ? ordinalOf(scenario, *army)
             : static_cast<std::size_t>(std::ranges::count(scenario.armies, owner, &Host::faction));
    Commander commander{"commander:" + (army ? scenario[*army].id : scenario[owner].id), {}};
    if (const auto given = names.find(commander.id); given != names.end())
        commander.name = given->second;
    else if (!list.empty())
        commander.name = list[nth % list.size()];
    if (!scenario.traits.empty())
        commander.trait = &scenario.traits[(indexOf(owner) + nth * scenario.factions.size())
                                           % scenario.traits.size()];
    return commander;
}

std::optional<Commander> commanderWithId(const Scenario& scenario, const GivenNames& names,
                                         std::string_view id) {
    for (const ArmyId army : scenario.armies.ids())
        if (Commander commander = commanderOf(scenario, names, {}, army); commander.id == id)
            return commander;
    for (const FactionId faction : scenario.factions.ids())
        if (Commander commander = commanderOf(scenario, names, faction, {}); commander.id == id)
            return commander;
    return std::nullopt;
}

} // namespace albilande
