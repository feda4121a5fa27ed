#pragma once

#include "battle/battle.h"
#include "battle/collection.h"
#include "battle/players_game.h"

namespace albilande {

/// Brings both armies to the size of the player's game and to the figures there are, keeping the
/// odds as near as it can: see "Your game" in docs/battles.md. No unit changes what it is. The
/// armies as rolled are kept beside them.
void fitToGame(const Scenario& scenario, const PlayersGame& game, const Collection& collection,
               Battle& battle);
/// Puts back the armies as rolled, so that they can be changed and fitted again.
void undoFitting(Battle& battle);

} // namespace albilande
