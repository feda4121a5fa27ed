#pragma once

#include "rules/area/war.h"

namespace albilande::area {

/// Who comes to a clash's battle and who draws a card, with nothing rolled yet.
Battle callToArms(const Scenario& scenario, const War<PlaceSet>& war, const Clash& clash);

} // namespace albilande::area
