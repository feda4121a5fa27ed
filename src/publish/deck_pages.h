#pragma once

#include "core/scenario.h"
#include "publish/paper.h"

namespace albilande {

/// The whole deck at the size of playing cards, to cut out.
void printDeck(Paper& paper, const Scenario& scenario);

} // namespace albilande
