#pragma once

#include "text/passage.h"

namespace albilande {

/// The rule's new value, when it counts from, and what it does to the length of the war.
Passage houseRulePassage(const Words& words, const Annals& annals, const RuleChanged& fact);

} // namespace albilande
