#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"
#include "storage/json_text.h"

#include <memory>

namespace albilande {

/// Throws Error, with a line for everything that is wrong.
std::shared_ptr<const Scenario> readScenario(const JsonCursor& root);

/// As much as can be read of a scenario, and what is wrong with the rest.
struct Inspection {
    Scenario scenario;
    std::vector<std::string> problems;
    std::optional<std::string> wrongKind; ///< the first problem that is with the shape of the JSON
};

/// Throws Error only for another format, or one past a limit.
Inspection inspectScenario(const JsonCursor& root);
Inspection inspectScenario(const Json& draft);

const ListLimits& scenarioLimits();

} // namespace albilande
