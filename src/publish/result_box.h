#pragma once

#include "publish/galley.h"
#include "text/briefing.h"

namespace albilande {

/// The turn track, the winner and the grade to tick, and lines for notes that take up to `spare`
/// more height. For a battle that has been fought it tells the result.
Galley resultBox(const Briefing& briefing, double width, double spare = 0);

} // namespace albilande
