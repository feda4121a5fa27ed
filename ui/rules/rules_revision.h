#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Opens the editor on a running campaign's rulebook. What is typed is kept with the campaign until
/// it is put in force, as one action. `done` is then told what that has dropped, if anything.
void editRules(QWidget* parent, Game& game, std::function<void(const QString& dropped)> done);

} // namespace albilande
