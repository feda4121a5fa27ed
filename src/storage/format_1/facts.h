#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

namespace albilande::format_1 {

/// A modifier's reason was a code, and is now words. Mends every roll that is found inside.
void upgradeRolls(const Scenario& scenario, Json& value);

/// Replaces a step's facts, which `at` points to. `turn` follows them. Throws Error.
void upgradeFacts(const Scenario& scenario, const JsonCursor& at, Json& facts, int& turn);

} // namespace albilande::format_1
