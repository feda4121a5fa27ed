#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

namespace albilande::format_1 {

/// Turns a save of release 1.0 into one of today's. Gives its first scenario, which it has had to
/// read. Throws Error for some damage, and leaves the rest for the reader to name.
std::shared_ptr<const Scenario> upgradeSave(Json& save);

} // namespace albilande::format_1
