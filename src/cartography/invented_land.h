#pragma once

#include "cartography/layout.h"

namespace albilande {

/// Natural-looking outlines round the sites of the `wanted` places. Linked places touch if they
/// lie near enough, and water parts the rest. A place that is crowded out gets none.
IdVector<PlaceId, Shape> inventLand(const Sites& sites, const std::vector<PlaceId>& wanted,
                                    const std::vector<Link>& links);

/// Nudges each point, so that straight lines come out as coasts and rivers do.
Line weathered(Line line);

} // namespace albilande
