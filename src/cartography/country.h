#pragma once

#include "cartography/atlas.h"

namespace albilande {

/// The atlas of a map of roads: each place's region is the disc that its node is drawn on.
Atlas drawCountry(const Scenario& scenario, const Projection& projection);

/// Along the roads, and stopping short of the nodes at its ends.
Line wayAlong(const Atlas& atlas, const std::vector<PlaceId>& route);

} // namespace albilande
