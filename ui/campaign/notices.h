#pragma once

#include "ui/game.h"

#include <QWidget>

// The cards that lie on the map when a campaign begins, is opened again, and ends.

namespace albilande {

QWidget* aimNotice(Game& game, const std::function<void()>& dismiss);
QWidget* recapNotice(Game& game, const std::function<void()>& dismiss);
QWidget* endingNotice(Game& game, const std::function<void()>& dismiss);

} // namespace albilande
