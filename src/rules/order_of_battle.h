#pragma once

#include "battle/battle.h"
#include "rules/wording.h"

namespace albilande {

/// Who comes to a clash's battle, with nothing rolled and no order carried out.
Battle callToArms(const Whole& now, const Clash& clash, Approach approach);

void carryOut(const Whole& now, const TableOrder& order, Battle& battle);

} // namespace albilande
