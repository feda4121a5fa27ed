#pragma once

#include "ui/game.h"

#include <QWidget>

// The cards that lie on the map when a campaign is opened, and when it ends.

namespace albilande {

QWidget* recapNotice(Game& game, const std::function<void()>& dismiss);
QWidget* endingNotice(Game& game, const std::function<void()>& dismiss);

} // namespace albilande
