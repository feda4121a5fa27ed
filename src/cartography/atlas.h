#pragma once

#include "cartography/borders.h"
#include "cartography/ornaments.h"
#include "cartography/projection.h"
#include "cartography/region.h"
#include "cartography/sea.h"
#include "core/scenario.h"

#include <optional>

namespace albilande {

/// A little picture on the open country of a map of roads.
struct Sketch {
    TerrainMark mark;
    Terrain terrain{};
    double size = 1;
};

/// All the geometry of a scenario's map, in units of which a typical region spans `kRegionSpan`.
struct Atlas {
    Projection projection; ///< from the scenario's units to the atlas's
    Regions regions;       ///< every place has an outline, and no two overlap
    std::vector<Border> borders;
    std::vector<Crossing> crossings;
    Shape foreign; ///< land beyond the frontiers
    std::vector<Crossing> roads;
    std::vector<Line> rivers;
    std::vector<Sketch> sketches; ///< from back to front
    Sea sea;
    Ornaments ornaments;

    std::optional<PlaceId> placeAt(Point point) const;
};

/// Invents whatever positions and outlines the scenario leaves out. With no map, the sheet is
/// blank. Safe on any thread.
Atlas drawAtlas(const Scenario& scenario);

} // namespace albilande
