#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// The war in figures: its fortunes, battles, fields, casualties and roll of honour.
void showStatistics(QWidget* parent, Game& game);

} // namespace albilande
