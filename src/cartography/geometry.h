#pragma once

#include "cartography/plane.h"

#include <memory>

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

namespace albilande {

/// A GEOS geometry as a value. An operation that GEOS cannot do gives an empty geometry, since a
/// map that lacks a ripple is better than no map. A geometry stays on the thread that made it.
class Geometry {
public:
    /// Mends an outline that crosses itself.
    static Geometry area(const Shape& shape);
    /// Spares the check, for a shape that came from a geometry or has been found sound.
    static Geometry soundArea(const Shape& shape);
    static Geometry path(const Line& line);
    static Geometry dots(const std::vector<Point>& points);
    static Geometry box(const Bounds& bounds);
    static Geometry collected(const std::vector<Geometry>& parts);
    /// Lines among the parts are cut wherever they cross.
    static Geometry unionOf(const std::vector<Geometry>& parts);

    /// Whether `area` would take it as it is.
    static bool isSound(const Shape& shape);

    /// Shrinks if `by` is negative.
    Geometry grown(double by) const;
    Geometry simplified(double tolerance) const;
    /// Slower, but no line comes to cross another.
    Geometry simplifiedApart(double tolerance) const;
    Geometry without(const Geometry& other) const;
    /// The areas that these lines enclose.
    Geometry faces() const;
    Geometry voronoiEdges(const Bounds& within) const;
    Geometry voronoiCells(const Bounds& within) const;
    Geometry delaunayEdges() const;

    Shape shape() const;
    /// Every line and ring.
    std::vector<Line> lines() const;
    double size() const;
    Point pointInside() const;
    /// The point inside that is farthest from the outline.
    Point heart() const;
    /// The shortest line from this geometry to the other.
    Line bridgeTo(const Geometry& other) const;
    /// Indexes this geometry on first use, so asking many times is quick.
    bool meets(const Geometry& other) const;

private:
    explicit Geometry(GEOSGeom_t* owned);

    std::shared_ptr<GEOSGeom_t> m_handle;
    mutable std::shared_ptr<const GEOSPrepGeom_t> m_index;
};

} // namespace albilande
