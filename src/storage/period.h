#pragma once

#include "core/json_cursor.h"

#include <string>
#include <vector>

// A period is the stock of scenarios of one age, in data/periods.

namespace albilande {

/// The program's own, which a scenario that names none takes its troops and cards from.
inline constexpr auto kHomePeriod = "albilande";

/// Their names, as data/stock/periods.json lists them: from the earliest to the invented.
const std::vector<std::string>& shippedPeriods();
/// Its whole file. Throws Error, with a suggestion, if there is none of that name.
Json periodNamed(const std::string& name);

} // namespace albilande
