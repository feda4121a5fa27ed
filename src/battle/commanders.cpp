#include "battle/commanders.h"

namespace albilande {

namespace {

/// His own, or else the nth of those that are for anybody.
const CommandersTrait* traitOf(const Scenario& scenario, const std::string& name, std::size_t nth) {
    std::vector<const CommandersTrait*> common;
    for (const CommandersTrait& trait : scenario.traits) {
        if (trait.commander.empty())
            common.push_back(&trait);
        else if (trait.commander == name)
            return &trait;
    }
    return common.empty() ? nullptr : common[nth % common.size()];
}

} // namespace

Commander commanderOf(const Scenario& scenario, const GivenNames& names, FactionId faction,
                      std::optional<ArmyId> army) {
    const FactionId owner = army ? scenario[*army].faction : faction;
    const std::vector<std::string>& list = scenario[owner].commanderNames;
    const std::size_t nth = army ? ordinalOf(scenario, *army)
                                 : static_cast<std::size_t>(std::ranges::count(
                                       scenario.armies, owner, &MapArmy::faction));
    Commander commander{"commander:" + (army ? scenario[*army].id : scenario[owner].id), {}};
    if (!list.empty()) commander.name = list[nth % list.size()];
    commander.trait =
        traitOf(scenario, commander.name, indexOf(owner) + nth * scenario.factions.size());
    if (const auto given = names.find(commander.id); given != names.end())
        commander.name = given->second;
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
