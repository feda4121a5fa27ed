#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Offers each of the scenario's missions for a battle that waits, or plain battles from now on.
void askForMission(QWidget* parent, Game& game, const Battle& battle);

} // namespace albilande
