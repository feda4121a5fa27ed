#pragma once

#include "cartography/atlas.h"
#include "render/canvas.h"

// The layers of a map of roads.

namespace albilande {

/// The land, its rivers, its hills and their captions.
void paintCountry(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas);
/// The roads, and each node with a picture of its terrain.
void paintRoads(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas);

} // namespace albilande
