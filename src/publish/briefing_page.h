#pragma once

#include "publish/paper.h"
#include "publish/publication.h"

namespace albilande {

/// On one page, unless the armies are too long to be read on one.
void printBriefing(Paper& paper, const Publication& publication, int battle);

/// The whole deck at the size of playing cards, to cut out.
void printDeck(Paper& paper, const Scenario& scenario);

} // namespace albilande
