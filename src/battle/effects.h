#pragma once

#include "battle/battle.h"

namespace albilande {

/// What an effect leaves a unit in.
Condition conditionFrom(EffectKind kind);

/// Applies an effect to one of the battle's armies: any but a dismissal, which concerns the deck.
void applyToUnits(const Scenario& scenario, std::optional<CardId> card, const Effect& effect,
                  Army& army, const Battle& battle);
/// Puts what a card did to a unit that is left off the table on one that is fielded, if any fits.
void passOnCondition(const Scenario& scenario, const Unit& leftOut, Army& army);

} // namespace albilande
