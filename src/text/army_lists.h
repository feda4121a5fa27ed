#pragma once

#include "text/briefing.h"

namespace albilande {

/// Each army's list as it stands, and what each faction that has a muster rolls.
std::vector<ArmyBrief> armyListsOf(const Campaign& campaign);

} // namespace albilande
