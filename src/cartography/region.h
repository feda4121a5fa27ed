#pragma once

#include "cartography/plane.h"
#include "core/scenario.h"

#include <array>
#include <optional>

namespace albilande {

/// Where one tree, hill or house stands.
struct TerrainMark {
    Point at;
    double variation = 0; ///< from -1 to 1, so that no two look quite alike
};

/// The geometry of one place.
struct Region {
    /// How far each inset lies inside the outline.
    static constexpr std::array kInsetDepths{3.0, 6.0, 10.0, 16.0};

    Shape shape;
    Bounds bounds;
    double area = 0;
    Point label;
    Point heart; ///< the label's point, unless that was put outside the region
    std::array<Shape, kInsetDepths.size()> insets; ///< empty where the region is too thin
    std::vector<Line> hatching;
    std::vector<TerrainMark> marks; ///< from back to front
};

using Regions = IdVector<PlaceId, Region>;

/// Without a `label` on or near the outline, it goes where there is most room.
Region drawRegion(const Shape& outline, std::optional<Point> label, Terrain terrain);

} // namespace albilande
