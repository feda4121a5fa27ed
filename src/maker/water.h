#pragma once

#include "cartography/plane.h"

namespace albilande {

/// The sea that a stroke means. Where it reaches the edge of `frame`, which is all that the player
/// could see, it runs on out of sight. A stroke from edge to edge is a coast, with the sea on the
/// side that has fewer of the `towns`. Empty if the stroke encloses nothing.
Shape seaDrawnBy(const Line& stroke, const Bounds& frame, const Line& towns);

} // namespace albilande
