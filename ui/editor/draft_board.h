#pragma once

#include "core/board.h"
#include "core/scenario.h"

namespace albilande {

/// The holdings, armies and marks as the scenario gives them, whatever its problems.
Board boardAsDrafted(const Scenario& scenario);
/// As the war would open, or else as drafted if it cannot be begun.
Board openingBoard(const std::shared_ptr<const Scenario>& scenario, bool isPlayable);

} // namespace albilande
