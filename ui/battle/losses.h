#pragma once

#include "ui/game.h"

namespace albilande {

/// Ticks a unit of a battle that waits as lost, or takes its tick away. A run of ticks is one
/// action in the history. Throws Error if it is refused.
void toggleLoss(Document& document, int battle, const std::string& unit);

} // namespace albilande
