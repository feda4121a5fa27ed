#pragma once

#include "maker/tracing/joining.h"

namespace albilande::tracing {

inline bool isWatery(const Tint& tint) {
    return tint.blue > 134 && tint.red < 126;
}

/// Gives to the sea whatever looks like the map's surroundings: a vast piece at the edge of the
/// sheet, and every piece of its colour unless the land has that colour too.
void markOpenSea(Joining& joining, const Patchwork& work);

/// Likewise for a key, a title or a picture: a small, busy box that stands apart from the land.
void markInsets(Joining& joining);

} // namespace albilande::tracing
