#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// These show the chronicle as it would be published, to be rewritten and then sent on its way.
void previewWar(QWidget* parent, Game& game);
/// The turn that is being looked back at, or else the last to be finished.
void previewTurn(QWidget* parent, Game& game);

} // namespace albilande
