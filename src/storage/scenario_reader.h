#pragma once

#include "core/json_cursor.h"
#include "core/scenario.h"
#include "storage/json_text.h"

#include <memory>

namespace albilande {

inline constexpr int kScenarioVersion = 2;
/// The key under which a draft keeps a rulebook that has mistakes.
inline constexpr auto kRulesBeingTyped = "unfinished_rules";

/// Throws Error unless it says that it is a scenario, of this version or an earlier one.
int scenarioVersion(const JsonCursor& root);
/// From a scenario's "rules". Throws Error.
std::shared_ptr<const rulebook::Rulebook> readRulebook(const JsonCursor& rules);

/// Throws Error, with a line for everything that is wrong.
std::shared_ptr<const Scenario> readScenario(const JsonCursor& root);

/// As much as can be read of a scenario, and what is wrong with the rest.
struct Inspection {
    Scenario scenario;
    std::vector<std::string> problems;
    std::optional<std::string> wrongKind; ///< the first problem that is with the shape of the JSON
};

using ScenarioCheck = std::function<std::vector<std::string>(const Scenario&)>;

/// Throws Error only for another format, unknown rules or a scenario past a limit. The rulebook is
/// null if it has mistakes. `stricter` comes before the rulebook's own checks.
Inspection inspectScenario(const JsonCursor& root, const ScenarioCheck& stricter = {});
Inspection inspectScenario(const Json& draft);
/// Throws Error if the inspection of `root` found problems.
std::shared_ptr<const Scenario> playable(Inspection inspection, const JsonCursor& root);

const ListLimits& scenarioLimits();

} // namespace albilande
