#pragma once

#include "render/side_cards.h"
#include "ui/game.h"

namespace albilande {

/// Each faction's score, counters and armies at the moment that is shown.
SideCards sideSummariesOf(const Game& game);

} // namespace albilande
