#pragma once

#include "core/json_cursor.h"
#include "rules/state.h"

// The rules' state in a save. Reading throws Error for whatever the rules could not go on from.
namespace albilande {

/// The things, their attributes and the date, under the rules in force.
Json worldJson(const Scenario& scenario, const State& state);
void restoreWorld(const Scenario& scenario, const JsonCursor& at, State& state);

/// This turn's battles, and where the rules stand: by the text's own blocks, lines and names.
void storePosition(const Scenario& scenario, const State& state, Json& saved);
/// Once the rules and the world have been restored.
void restorePosition(const Scenario& scenario, const JsonCursor& at, State& state);

/// "each turn", "rule attack", "ruling attack"
std::string keyOf(const rulebook::Block& block);
/// Its line, and after a dot its place among those of that line if it is not the first.
std::string keyOfLoop(const Rulebook& rulebook, int loop);

} // namespace albilande
