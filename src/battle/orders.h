#pragma once

#include "battle/battle.h"

namespace albilande {

/// Gives one of the battle's armies the size that the rulebook has ordered, once it has nothing
/// left to roll.
void adjustOnceMustered(const Scenario& scenario, Army& army, const Battle& battle);

/// Every other unit, which keeps the army's mix.
Army halfOf(const Army& army, std::string player);
/// The same country, seen from the other side.
Battlefield reversed(Battlefield field);

} // namespace albilande
