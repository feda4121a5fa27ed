#pragma once

#include "publish/paper.h"
#include "publish/publication.h"

namespace albilande {

/// On the two sides of a fresh sheet, unless the armies are too long to be read on one.
void printBriefing(Paper& paper, const Publication& publication, int battle);

} // namespace albilande
