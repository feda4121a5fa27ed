#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"

#include <memory>

namespace albilande {

/// Throws Error, with a line for everything that is wrong.
std::shared_ptr<const Scenario> readScenario(const JsonCursor& root);

} // namespace albilande
