#pragma once

#include "rules/area/war.h"

// The umpire's changes. Each leaves a war that the rules can go on from, or throws Error.
namespace albilande::area {

/// Takes any decree but a reroll or a hire, which do not concern the war's own state.
void rule(const Scenario& scenario, War<PlaceSet>& war, const Ruling& ruling, FactLog& log);
/// Hands the region to the true winner, unless it has been fought over since.
void correct(War<PlaceSet>& war, const ResultCorrected& correction, FactLog& log);

} // namespace albilande::area
