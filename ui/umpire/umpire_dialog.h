#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Stays open, so that a campaign begun on paper can be set up one ruling after another.
void openUmpire(QWidget* parent, Game& game);
void askToDismiss(QWidget* parent, Game& game);

} // namespace albilande
