#pragma once

#include "core/scenario.h"
#include "rulebook/rulebook.h"

namespace albilande {

/// The scenario with a rulebook's lines as its rules, and without the house rules and starting
/// values that the rulebook has no place for. Throws Error if it cannot be played so.
std::shared_ptr<const Scenario> withRulebook(const Scenario& scenario, const Rulebook& book);

} // namespace albilande
