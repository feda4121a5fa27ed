#pragma once

#include "cartography/plane.h"
#include "core/scenario.h"

#include <optional>

namespace albilande {

using Sites = IdVector<PlaceId, Point>;
using Pins = IdVector<PlaceId, std::optional<Point>>;

/// A position for each place, with linked ones about `kRegionSpan` apart and the others farther.
/// Pinned places stay where they are.
Sites layOut(const Pins& pins, const std::vector<Link>& links);

} // namespace albilande
