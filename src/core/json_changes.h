#pragma once

#include "core/json_cursor.h"

namespace albilande {

/// The merge patch that turns one state into another.
Json changesBetween(const Json& before, const Json& after);

} // namespace albilande
