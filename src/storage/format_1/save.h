#pragma once

#include "core/json_cursor.h"

namespace albilande::format_1 {

/// Turns a save of release 1.0 into one of today's. What is damaged is left for the reader to name.
void upgradeSave(Json& save);

} // namespace albilande::format_1
