#pragma once

#include "battle/battle.h"
#include "battle/players_game.h"

#include <QStringList>

// What a unit's condition means in the player's own game.
namespace albilande {

struct HitBoxes {
    int boxes = 0;
    int ticked = 0; ///< from the start
};

/// With no morale tests, hits stand for morale.
HitBoxes hitBoxesOf(const PlayersGame& game, const Contingent& contingent, const Unit& unit);

/// Only for those that are in the battle.
QStringList conditionNotes(const Scenario& scenario, const PlayersGame& game, const Battle& battle);

} // namespace albilande
