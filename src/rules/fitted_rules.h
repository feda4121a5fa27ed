#pragma once

#include "rulebook/rulebook.h"

namespace albilande {

/// One rulebook's house rules, carried over to another.
struct FittedRules {
    RuleValues kept{};     ///< those that it has too, and would take
    std::string dropped{}; ///< a sentence that names the others; empty if nothing is lost
};

FittedRules fitRules(const RuleValues& values, const Rulebook& from, const Rulebook& to);

/// Without those that are at the rulebook's defaults.
RuleValues chosenOf(RuleValues values, const Rulebook& book);

} // namespace albilande
