#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// The editor on a running campaign's scenario. Changes wait in the save until they are made.
void reviseScenario(QWidget* parent, Game& game);

} // namespace albilande
