#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

#include <memory>

namespace albilande::format_1 {

/// Turns a scenario of version 1 into one of today's that means the same. What is damaged is left
/// for the reader to name. Throws Error for rules that release 1.0 did not have.
void upgradeScenario(Json& scenario);
/// The same for one that was typed, which is given that release's stock.
void upgradeTypedScenario(Json& scenario);

/// Throws Error, with a line for everything that is wrong, if release 1.0 would have refused it.
std::shared_ptr<const Scenario> readTypedScenario(Json scenario);

} // namespace albilande::format_1
