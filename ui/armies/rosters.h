#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Every army as it stands now, with the service of its commander and its regiments.
void showRosters(QWidget* parent, Game& game);

} // namespace albilande
