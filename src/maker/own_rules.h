#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"
#include "rulebook/rulebook.h"

namespace albilande {

/// Its text, as a scenario holds it.
Json linesOf(const Rulebook& book);

/// Gives the JSON of a scenario a rulebook, by name if it is a shipped one, and takes out the house
/// rules and starting values that the rulebook has no place for. `scenario` is that JSON as read.
void putRulebook(Json& draft, const Scenario& scenario, const Rulebook& book);
/// The scenario after `putRulebook`. Throws Error if it cannot be played so.
std::shared_ptr<const Scenario> withRulebook(const Scenario& scenario, const Rulebook& book);
/// Sentences that name what those take out, of the `chosen` house rules and of the scenario's
/// starting values. Empty if nothing is lost.
std::string droppedBy(const Rulebook& book, const Scenario& scenario, const RuleValues& chosen);

} // namespace albilande
