#pragma once

#include "cartography/outlines.h"

#include <array>

namespace albilande {

/// A point a little way offshore that fleets steer by.
struct Buoy {
    Point at;
    PlaceId place{};                ///< the nearest region
    Point landing;                  ///< the nearest point of that region's shore
    std::vector<std::size_t> lanes; ///< the buoys that can be reached without touching land
};

struct Sea {
    /// How far each ripple lies from the shore.
    static constexpr std::array kRippleReaches{4.0, 10.0, 19.0, 32.0};

    Shape land;
    std::array<Shape, kRippleReaches.size()> ripples;
    std::vector<Buoy> buoys;
};

/// No fleet sails over `foreign` land.
Sea chartSea(const Outlines& outlines, const Shape& foreign);

/// With no buoys, for a map that has no fleets. The land must be sound.
Sea chartShore(Shape land);

} // namespace albilande
