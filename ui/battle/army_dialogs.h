#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Lets the player change the units of one army in a battle that waits.
void editArmy(QWidget* parent, Game& game, int battle, const Army& army);

} // namespace albilande
