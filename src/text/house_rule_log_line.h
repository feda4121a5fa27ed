#pragma once

#include "text/log_line.h"

namespace albilande {

/// The rule's new value, when it counts from, and what it does to the length of the war.
LogLine houseRuleLogLine(const Words& words, const Annals& annals, const RuleChanged& fact);

} // namespace albilande
