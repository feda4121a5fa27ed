#include "cartography/figure.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

namespace albilande {
namespace {

GEOSContextHandle_t geos() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(
        GEOS_init_r(), GEOS_finish_r);
    return context.get();
}

GEOSCoordSequence* sequenceOf(const Line& line) {
    GEOSCoordSequence* sequence =
        GEOSCoordSeq_create_r(geos(), static_cast<unsigned>(line.size()), 2);
    for (unsigned i = 0; i < line.size(); ++i)
        GEOSCoordSeq_setXY_r(geos(), sequence, i, line[i].x, line[i].y);
    return sequence;
}

Line pointsOf(const GEOSCoordSequence* sequence) {
    unsigned size = 0;
    if (sequence) GEOSCoordSeq_getSize_r(geos(), sequence, &size);
    Line line(size);
    for (unsigned i = 0; i < size; ++i)
        GEOSCoordSeq_getXY_r(geos(), sequence, i, &line[i].x, &line[i].y);
    return line;
}

Line pointsOf(const GEOSGeometry* line) {
    return pointsOf(GEOSGeom_getCoordSeq_r(geos(), line));
}

GEOSGeometry* collect(GEOSGeomTypes type, std::vector<GEOSGeometry*>& parts) {
    return GEOSGeom_createCollection_r(geos(), type, parts.data(),
                                       static_cast<unsigned>(parts.size()));
}

/// Calls `visit` with each simple part of the given type, however deeply it is nested.
void forEachPart(const GEOSGeometry* geometry, GEOSGeomTypes wanted, const auto& visit) {
    const int type = GEOSGeomTypeId_r(geos(), geometry);
    if (type == wanted && !GEOSisEmpty_r(geos(), geometry)) visit(geometry);
    if (type < GEOS_MULTIPOINT) return;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i)
        forEachPart(GEOSGetGeometryN_r(geos(), geometry, i), wanted, visit);
}

bool isRing(const Line& line) {
    return line.size() >= 4 && line.front() == line.back();
}

} // namespace

Figure::Figure(GEOSGeometry* owned)
    : m_geometry(owned ? owned : GEOSGeom_createEmptyPolygon_r(geos()),
                 [](GEOSGeometry* geometry) { GEOSGeom_destroy_r(geos(), geometry); }) {}

Figure Figure::area(const Shape& shape) {
    std::vector<GEOSGeometry*> polygons;
    for (const Polygon& polygon : shape) {
        if (polygon.empty() || !isRing(polygon.front())) continue;
        std::vector<GEOSGeometry*> rings;
        for (const Line& ring : polygon)
            if (isRing(ring))
                rings.push_back(GEOSGeom_createLinearRing_r(geos(), sequenceOf(ring)));
        polygons.push_back(GEOSGeom_createPolygon_r(geos(), rings.front(), rings.data() + 1,
                                                    static_cast<unsigned>(rings.size() - 1)));
    }
    Figure figure(collect(GEOS_MULTIPOLYGON, polygons));
    if (GEOSisValid_r(geos(), figure.m_geometry.get()) == 1) return figure;

    GEOSMakeValidParams* how = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), how, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), how, 0);
    GEOSGeometry* mended = GEOSMakeValidWithParams_r(geos(), figure.m_geometry.get(), how);
    GEOSMakeValidParams_destroy_r(geos(), how);
    return Figure(mended);
}

Figure Figure::path(const Line& line) {
    return Figure(GEOSGeom_createLineString_r(geos(), sequenceOf(line)));
}

Figure Figure::dots(const std::vector<Point>& points) {
    std::vector<GEOSGeometry*> parts;
    parts.reserve(points.size());
    for (const auto [x, y] : points) parts.push_back(GEOSGeom_createPointFromXY_r(geos(), x, y));
    return Figure(collect(GEOS_MULTIPOINT, parts));
}

Figure Figure::box(const Bounds& bounds) {
    const auto [low, high] = bounds;
    return Figure(GEOSGeom_createRectangle_r(geos(), low.x, low.y, high.x, high.y));
}

Figure Figure::collected(const std::vector<Figure>& parts) {
    std::vector<GEOSGeometry*> copies;
    copies.reserve(parts.size());
    for (const Figure& part : parts)
        copies.push_back(GEOSGeom_clone_r(geos(), part.m_geometry.get()));
    return Figure(collect(GEOS_GEOMETRYCOLLECTION, copies));
}

Figure Figure::unionOf(const std::vector<Figure>& parts) {
    return Figure(GEOSUnaryUnion_r(geos(), collected(parts).m_geometry.get()));
}

Figure Figure::grown(double by) const {
    return Figure(GEOSBuffer_r(geos(), m_geometry.get(), by, std::abs(by) < 5 ? 3 : 6));
}

Figure Figure::simplified(double tolerance) const {
    return Figure(GEOSSimplify_r(geos(), m_geometry.get(), tolerance));
}

Figure Figure::simplifiedApart(double tolerance) const {
    return Figure(GEOSTopologyPreserveSimplify_r(geos(), m_geometry.get(), tolerance));
}

Figure Figure::voronoiCells(const Bounds& within) const {
    return Figure(
        GEOSVoronoiDiagram_r(geos(), m_geometry.get(), box(within).m_geometry.get(), 0, 0));
}

Figure Figure::without(const Figure& other) const {
    return Figure(GEOSDifference_r(geos(), m_geometry.get(), other.m_geometry.get()));
}

Figure Figure::faces() const {
    const GEOSGeometry* edges = m_geometry.get();
    return Figure(GEOSPolygonize_r(geos(), &edges, 1));
}

Figure Figure::voronoiEdges(const Bounds& within) const {
    return Figure(
        GEOSVoronoiDiagram_r(geos(), m_geometry.get(), box(within).m_geometry.get(), 0, 1));
}

Figure Figure::delaunayEdges() const {
    return Figure(GEOSDelaunayTriangulation_r(geos(), m_geometry.get(), 0, 1));
}

Shape Figure::shape() const {
    Shape shape;
    forEachPart(m_geometry.get(), GEOS_POLYGON, [&](const GEOSGeometry* part) {
        Polygon& polygon = shape.emplace_back(1, pointsOf(GEOSGetExteriorRing_r(geos(), part)));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), part); ++i)
            polygon.push_back(pointsOf(GEOSGetInteriorRingN_r(geos(), part, i)));
    });
    return shape;
}

std::vector<Line> Figure::lines() const {
    std::vector<Line> lines;
    forEachPart(m_geometry.get(), GEOS_LINESTRING,
                [&](const GEOSGeometry* part) { lines.push_back(pointsOf(part)); });
    for (const Polygon& polygon : shape())
        lines.insert(lines.end(), polygon.begin(), polygon.end());
    return lines;
}

double Figure::size() const {
    double size = 0;
    GEOSArea_r(geos(), m_geometry.get(), &size);
    return size;
}

Point Figure::pointInside() const {
    const Figure inside(GEOSPointOnSurface_r(geos(), m_geometry.get()));
    const Line points = pointsOf(inside.m_geometry.get());
    return points.empty() ? Point{} : points.front();
}

Point Figure::heart() const {
    const Shape outline = shape();
    const double extent = size();
    // The search takes longer the thinner the shape is, without limit.
    const Bounds bounds = boundsOf(outline);
    if (extent * 10'000 <= std::pow(std::max(bounds.width(), bounds.height()), 2))
        return pointInside();

    const double tolerance = std::sqrt(extent) / 50;
    const auto radius =
        Figure(GEOSMaximumInscribedCircle_r(geos(), m_geometry.get(), tolerance)).lines();
    // The search can give up on a thin shape before it has found the inside.
    const bool found = !radius.empty() && contains(outline, radius.front().front());
    return found ? radius.front().front() : pointInside();
}

Line Figure::bridgeTo(const Figure& other) const {
    GEOSCoordSequence* ends = GEOSNearestPoints_r(geos(), m_geometry.get(), other.m_geometry.get());
    Line bridge = pointsOf(ends);
    GEOSCoordSeq_destroy_r(geos(), ends);
    return bridge;
}

bool Figure::meets(const Figure& other) const {
    if (!m_index)
        m_index = {GEOSPrepare_r(geos(), m_geometry.get()), [](const GEOSPreparedGeometry* old) {
                       GEOSPreparedGeom_destroy_r(geos(), old);
                   }};
    return GEOSPreparedIntersects_r(geos(), m_index.get(), other.m_geometry.get()) == 1;
}

} // namespace albilande
