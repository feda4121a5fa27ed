#pragma once

#include <vector>

namespace albilande {

/// In the scenario's own units, y downwards.
struct Point {
    double x = 0;
    double y = 0;
    friend bool operator==(const Point&, const Point&) = default;
};

using Line = std::vector<Point>;
/// An outer ring, then its holes. Each ring ends on its first point, and winds either way.
using Polygon = std::vector<Line>;
using Shape = std::vector<Polygon>;

} // namespace albilande
