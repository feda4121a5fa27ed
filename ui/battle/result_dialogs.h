#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Shows the odds and how they come about, before any die is rolled.
void askToSettle(QWidget* parent, Game& game, const Battle& battle);

/// Shows what another winner would change, and what else it might have.
void askToCorrect(QWidget* parent, Game& game, int battle);

} // namespace albilande
