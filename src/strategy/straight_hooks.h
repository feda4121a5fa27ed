#pragma once

#include "rulebook/rulebook.h"

namespace albilande {

/// Gives each hook new steps, after all the old ones: the rules that it calls are written into
/// it, and what only tells or cannot be reached is left out. A block that is already running goes
/// on with its old steps.
void straightenHooks(Rulebook& book, bool withTableOrders);

} // namespace albilande
