#pragma once

#include "core/json_cursor.h"
#include "rulebook/rulebook.h"

// Stock goes into the scenario itself, so a save does not depend on the stock of a later release.

namespace albilande {

/// Whether any of its battles may be fought by a faction's muster, rather than by an army.
bool mayMuster(const Rulebook& rulebook);

/// For a scenario with no period, which is also the stock of release 1.0: for factions that muster,
/// or for armies that last.
Json plainStock(bool forArmies);
/// Gives the scenario each part of the stock that it lacks, made to suit any troops of its own.
void fillFromStock(Json& scenario, Json stock);

/// With the stock of its period, or else that which suits what it has and its rulebook uses.
/// Throws Error for an unknown period.
void addStock(Json& scenario);

} // namespace albilande
