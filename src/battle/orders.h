#pragma once

#include "battle/battle.h"

namespace albilande {

/// Gives an army the size that the rulebook has ordered, once it has nothing left to roll.
void adjustOnceMustered(const Scenario& scenario, Army& army);

/// Every other unit, which keeps the army's mix.
Army halfOf(const Army& army, std::string commander);
/// The same country, seen from the other side.
Battlefield reversed(Battlefield field);

} // namespace albilande
