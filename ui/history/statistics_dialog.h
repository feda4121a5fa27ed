#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Each faction's record, and each company's service.
void showStatistics(QWidget* parent, const Game& game);

} // namespace albilande
