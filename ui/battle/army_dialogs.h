#pragma once

#include "ui/game.h"

#include <QWidget>

// The dialogs that fit a battle to what the player has.

namespace albilande {

void editArmy(QWidget* parent, Game& game, int battle, const Army& army);

} // namespace albilande
