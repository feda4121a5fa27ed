#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Asks what a new scenario starts from, writes it, and calls `open` with its path.
void askToMakeScenario(QWidget* parent, const std::function<void(const QString&)>& open);

/// The editor on a running campaign's scenario. Keeping the changes is one step of its history.
void reviseScenario(QWidget* parent, Game& game);

} // namespace albilande
