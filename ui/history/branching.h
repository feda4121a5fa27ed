#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Offers a new campaign that shares this one's past, up to the moment that is shown.
void askToBranch(QWidget* parent, Game& game);

} // namespace albilande
