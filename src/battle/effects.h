#pragma once

#include "battle/battle.h"

namespace albilande {

/// Applies an effect on units: any but a dismissal, which also concerns the deck.
void applyToUnits(const Scenario& scenario, CardId card, const Effect& effect, Army& army);

} // namespace albilande
