#pragma once

#include "cartography/plane.h"

#include <memory>

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

namespace albilande {

/// A GEOS geometry as a value. An operation that GEOS cannot do gives an empty figure, since a
/// map that lacks a ripple is better than no map. A figure stays on the thread that made it.
class Figure {
public:
    /// Mends an outline that crosses itself.
    static Figure area(const Shape& shape);
    static Figure path(const Line& line);
    static Figure dots(const std::vector<Point>& points);
    static Figure box(const Bounds& bounds);
    static Figure collected(const std::vector<Figure>& parts);
    /// Lines among the parts are cut wherever they cross.
    static Figure unionOf(const std::vector<Figure>& parts);

    /// Shrinks if `by` is negative.
    Figure grown(double by) const;
    Figure simplified(double tolerance) const;
    /// Slower, but no line comes to cross another.
    Figure simplifiedApart(double tolerance) const;
    Figure without(const Figure& other) const;
    /// The areas that these lines enclose.
    Figure faces() const;
    Figure voronoiEdges(const Bounds& within) const;
    Figure voronoiCells(const Bounds& within) const;
    Figure delaunayEdges() const;

    Shape shape() const;
    /// Every line and ring.
    std::vector<Line> lines() const;
    double size() const;
    Point pointInside() const;
    /// The point inside that is farthest from the outline.
    Point heart() const;
    /// The shortest line from this figure to the other.
    Line bridgeTo(const Figure& other) const;
    /// Indexes this figure on first use, so asking many times is quick.
    bool meets(const Figure& other) const;

private:
    explicit Figure(GEOSGeom_t* owned);

    std::shared_ptr<GEOSGeom_t> m_geometry;
    mutable std::shared_ptr<const GEOSPrepGeom_t> m_index;
};

} // namespace albilande
