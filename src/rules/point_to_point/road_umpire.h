#pragma once

#include "core/fact.h"
#include "rules/point_to_point/theatre.h"

namespace albilande::roads {

/// Throws Error if the ruling would leave a state that the rules cannot go on from.
void rule(const Scenario& scenario, Theatre& theatre, const Ruling& ruling, FactLog& log);

} // namespace albilande::roads
