#pragma once

#include "text/briefing.h"

namespace albilande {

/// Each army as it stands, and the regiments of each faction that musters. A troop type or a hired
/// company is a heading, with its regiments under it.
std::vector<ArmyBrief> armyListsOf(const Campaign& campaign);

} // namespace albilande
