#pragma once

#include "core/scenario.h"
#include "rulebook/rulebook.h"
#include "rules/table.h"

namespace albilande {

/// A rulebook with the values of its options, and with what its names mean in one scenario.
struct BoundRules {
    /// `chosen` may leave any option at its default. Throws Error for a bad key or value, or a
    /// name that the scenario does not have.
    BoundRules(const Scenario& scenario, std::shared_ptr<const Rulebook> rulebook,
               const RuleValues& chosen);

    std::shared_ptr<const Rulebook> book;
    RuleValues values;       ///< of every option
    Table<int> numbers;      ///< by option
    Table<Table<int>> lists; ///< by option
    Table<int> routes;       ///< the chart's, for each of the rulebook's
    /// For each expression that is a name: its troop, its year, or its place in the calendar.
    Table<int> meanings;
};

/// What stops a scenario from being played by its rulebook, each line beginning with its key.
std::vector<std::string> problemsWith(const Scenario& scenario);

} // namespace albilande
