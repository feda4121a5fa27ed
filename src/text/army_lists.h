#pragma once

#include "text/briefing.h"

namespace albilande {

/// Each army's list as it stands, or else what each shire rolls at a muster.
std::vector<ArmyBrief> armyListsOf(const Campaign& campaign);

} // namespace albilande
