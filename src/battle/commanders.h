#pragma once

#include "battle/regiments.h"

namespace albilande {

/// Who leads an army that lasts, or a faction's musters.
struct Commander {
    std::string id;
    std::string name;                       ///< empty if the scenario has no names for them
    const CommandersTrait* trait = nullptr; ///< null if it has no traits
};

Commander commanderOf(const Scenario& scenario, const GivenNames& names, FactionId faction,
                      std::optional<ArmyId> army);
std::optional<Commander> commanderWithId(const Scenario& scenario, const GivenNames& names,
                                         std::string_view id);

} // namespace albilande
