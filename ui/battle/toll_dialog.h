#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// At once, unless the rulebook has a use for the victory's grade or for the units that were lost.
/// Those are then asked for first.
void recordResult(QWidget* parent, Game& game, const Battle& battle,
                  std::optional<FactionId> winner);

} // namespace albilande
