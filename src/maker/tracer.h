#pragma once

#include "cartography/plane.h"

#include <QImage>
#include <memory>

namespace albilande {

namespace tracing {
struct Ground;
}

/// A picture of a map, studied once so that each click on it is answered quickly. All points are
/// in the picture's pixels.
class Tracer {
public:
    explicit Tracer(const QImage& picture);

    struct Clicks {
        Line regions; ///< one in each
        Line sea;     ///< in whatever is to be no region
    };

    /// An outline for each region, from all the clicks together. Neighbours share their borders
    /// exactly. One is empty only if its click is on top of another.
    std::vector<Shape> outlines(const Clicks& clicks) const;
    /// A click for each region that has none yet, in reading order.
    Line findRegions(const Clicks& clicks = {}) const;
    /// Whether a line or a change of colour lies between two points.
    bool areApart(Point a, Point b) const;

private:
    std::shared_ptr<const tracing::Ground> m_ground;
    Point m_pixel; ///< the size of one of the ground's
};

} // namespace albilande
