#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Who plays each faction, and in what style.
void editControllers(QWidget* parent, Game& game);
/// For armies that are markers: their lists, and their sides' players.
void editArmyLists(QWidget* parent, Game& game);

} // namespace albilande
