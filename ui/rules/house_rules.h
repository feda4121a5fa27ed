#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// A change that would shorten the war is made only once the player has been told so.
void editHouseRules(QWidget* parent, Game& game);

} // namespace albilande
