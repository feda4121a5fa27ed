#pragma once

#include "battle/battle.h"
#include "battle/collection.h"

namespace albilande {

/// Scales both armies to the size wanted and to the models there are, keeping the odds as near as
/// it can: see "Your collection" in docs/battles.md. The armies as rolled are kept beside them.
void fitToCollection(const Scenario& scenario, const Collection& collection, Battle& battle);
/// Puts back the armies as rolled, so that they can be changed and fitted again.
void undoFitting(Battle& battle);

} // namespace albilande
