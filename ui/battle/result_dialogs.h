#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Ends a battle by `finish`. If it has raids that are open, their results are asked for first.
void finishBattle(QWidget* parent, Game& game, int battle,
                  const std::function<void(Recorder&)>& finish);

/// Shows the odds and how they come about, before any die is rolled.
void askToSettle(QWidget* parent, Game& game, const Battle& battle);

/// Shows what another result would change, and what else it might have.
void askToCorrect(QWidget* parent, Game& game, int battle);

} // namespace albilande
