#pragma once

#include "text/story/turn_tale.h"

#include <span>

namespace albilande::story {

/// Of a war that is over, with its heading.
std::vector<Episode> summingUp(Telling& telling, std::span<const Chapter> chapters);

} // namespace albilande::story
