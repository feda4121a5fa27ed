#pragma once

#include "core/json_cursor.h"
#include "rules/state.h"

// This turn's battles as the rules see them, and the orders given for them, in a save.
namespace albilande {

void storeClashes(const Scenario& scenario, const State& state, Json& saved);
/// Throws Error.
void restoreClashes(const Scenario& scenario, const JsonCursor& at, State& state);

} // namespace albilande
