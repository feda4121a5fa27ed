#pragma once

#include "battle/battle.h"

namespace albilande {

/// What an effect leaves a unit in.
Condition conditionFrom(EffectKind kind);

/// Applies an effect on units: any but a dismissal, which also concerns the deck.
void applyToUnits(const Scenario& scenario, std::optional<CardId> card, const Effect& effect,
                  Army& army);

} // namespace albilande
