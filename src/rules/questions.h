#pragma once

#include "core/question.h"
#include "rules/machine.h"

namespace albilande {

/// The roll, the pick or the work by hand that a machine waits for, with its words. A pick's
/// options are in the order of the machine's choices.
Question questionOf(const Machine<WideGroup>& machine);

/// The blocks of the rulebook's actions, in order.
std::vector<int> actionsOf(const Rulebook& rulebook);

} // namespace albilande
