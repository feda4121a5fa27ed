#include "cartography/geometry.h"

#define GEOS_USE_ONLY_R_API
#include <algorithm>
#include <geos_c.h>
#include <map>
#include <mutex>
#include <ranges>
#include <thread>

namespace albilande {
namespace {

/// No thread_local owns it, since MinGW frees a thread's variables before it destroys them.
GEOSContextHandle_t contextOfThisThread() {
    using Context = std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)>;
    static std::mutex mutex;
    static std::map<std::thread::id, Context> contexts;
    const std::scoped_lock lock(mutex);
    return contexts.emplace(std::this_thread::get_id(), Context(GEOS_init_r(), GEOS_finish_r))
        .first->second.get();
}

GEOSContextHandle_t geos() {
    thread_local auto* const context = contextOfThisThread();
    return context;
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
void forEachPart(const GEOSGeometry* handle, GEOSGeomTypes wanted, const auto& visit) {
    const int type = GEOSGeomTypeId_r(geos(), handle);
    if (type == wanted && !GEOSisEmpty_r(geos(), handle)) visit(handle);
    if (type < GEOS_MULTIPOINT) return;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), handle); ++i)
        forEachPart(GEOSGetGeometryN_r(geos(), handle, i), wanted, visit);
}

bool isRing(const Line& line) {
    return line.size() >= 4 && line.front() == line.back();
}

GEOSGeometry* polygonsOf(const Shape& shape) {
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
    return collect(GEOS_MULTIPOLYGON, polygons);
}

} // namespace

Geometry::Geometry(GEOSGeometry* owned)
    : m_handle(owned ? owned : GEOSGeom_createEmptyPolygon_r(geos()),
               [](GEOSGeometry* handle) { GEOSGeom_destroy_r(geos(), handle); }) {}

Geometry Geometry::area(const Shape& shape) {
    Geometry geometry(polygonsOf(shape));
    if (GEOSisValid_r(geos(), geometry.m_handle.get()) == 1) return geometry;

    GEOSMakeValidParams* how = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), how, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), how, 0);
    GEOSGeometry* mended = GEOSMakeValidWithParams_r(geos(), geometry.m_handle.get(), how);
    GEOSMakeValidParams_destroy_r(geos(), how);
    return Geometry(mended);
}

Geometry Geometry::soundArea(const Shape& shape) {
    return Geometry(polygonsOf(shape));
}

bool Geometry::isSound(const Shape& shape) {
    return std::ranges::all_of(shape | std::views::join, isRing)
           && GEOSisValid_r(geos(), Geometry(polygonsOf(shape)).m_handle.get()) == 1;
}

Geometry Geometry::path(const Line& line) {
    return Geometry(GEOSGeom_createLineString_r(geos(), sequenceOf(line)));
}

Geometry Geometry::dots(const std::vector<Point>& points) {
    std::vector<GEOSGeometry*> parts;
    parts.reserve(points.size());
    for (const auto [x, y] : points) parts.push_back(GEOSGeom_createPointFromXY_r(geos(), x, y));
    return Geometry(collect(GEOS_MULTIPOINT, parts));
}

Geometry Geometry::box(const Bounds& bounds) {
    const auto [low, high] = bounds;
    return Geometry(GEOSGeom_createRectangle_r(geos(), low.x, low.y, high.x, high.y));
}

Geometry Geometry::collected(const std::vector<Geometry>& parts) {
    std::vector<GEOSGeometry*> copies;
    copies.reserve(parts.size());
    for (const Geometry& part : parts)
        copies.push_back(GEOSGeom_clone_r(geos(), part.m_handle.get()));
    return Geometry(collect(GEOS_GEOMETRYCOLLECTION, copies));
}

Geometry Geometry::unionOf(const std::vector<Geometry>& parts) {
    return Geometry(GEOSUnaryUnion_r(geos(), collected(parts).m_handle.get()));
}

Geometry Geometry::grown(double by) const {
    return Geometry(GEOSBuffer_r(geos(), m_handle.get(), by, std::abs(by) < 5 ? 3 : 6));
}

Geometry Geometry::simplified(double tolerance) const {
    return Geometry(GEOSSimplify_r(geos(), m_handle.get(), tolerance));
}

Geometry Geometry::simplifiedApart(double tolerance) const {
    return Geometry(GEOSTopologyPreserveSimplify_r(geos(), m_handle.get(), tolerance));
}

Geometry Geometry::voronoiCells(const Bounds& within) const {
    return Geometry(GEOSVoronoiDiagram_r(geos(), m_handle.get(), box(within).m_handle.get(), 0, 0));
}

Geometry Geometry::without(const Geometry& other) const {
    return Geometry(GEOSDifference_r(geos(), m_handle.get(), other.m_handle.get()));
}

Geometry Geometry::faces() const {
    const GEOSGeometry* edges = m_handle.get();
    return Geometry(GEOSPolygonize_r(geos(), &edges, 1));
}

Geometry Geometry::voronoiEdges(const Bounds& within) const {
    return Geometry(GEOSVoronoiDiagram_r(geos(), m_handle.get(), box(within).m_handle.get(), 0, 1));
}

Geometry Geometry::delaunayEdges() const {
    return Geometry(GEOSDelaunayTriangulation_r(geos(), m_handle.get(), 0, 1));
}

Shape Geometry::shape() const {
    Shape shape;
    forEachPart(m_handle.get(), GEOS_POLYGON, [&](const GEOSGeometry* part) {
        Polygon& polygon = shape.emplace_back(1, pointsOf(GEOSGetExteriorRing_r(geos(), part)));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), part); ++i)
            polygon.push_back(pointsOf(GEOSGetInteriorRingN_r(geos(), part, i)));
    });
    return shape;
}

std::vector<Line> Geometry::lines() const {
    std::vector<Line> lines;
    forEachPart(m_handle.get(), GEOS_LINESTRING,
                [&](const GEOSGeometry* part) { lines.push_back(pointsOf(part)); });
    for (const Polygon& polygon : shape())
        lines.insert(lines.end(), polygon.begin(), polygon.end());
    return lines;
}

double Geometry::size() const {
    double size = 0;
    GEOSArea_r(geos(), m_handle.get(), &size);
    return size;
}

Point Geometry::pointInside() const {
    const Geometry inside(GEOSPointOnSurface_r(geos(), m_handle.get()));
    const Line points = pointsOf(inside.m_handle.get());
    return points.empty() ? Point{} : points.front();
}

Point Geometry::heart() const {
    const Shape outline = shape();
    const double extent = size();
    // The search takes longer the thinner the shape is, without limit.
    const Bounds bounds = boundsOf(outline);
    if (extent * 10'000 <= std::pow(std::max(bounds.width(), bounds.height()), 2))
        return pointInside();

    const double tolerance = std::sqrt(extent) / 50;
    const auto radius =
        Geometry(GEOSMaximumInscribedCircle_r(geos(), m_handle.get(), tolerance)).lines();
    // The search can give up on a thin shape before it has found the inside.
    const bool found = !radius.empty() && contains(outline, radius.front().front());
    return found ? radius.front().front() : pointInside();
}

Line Geometry::bridgeTo(const Geometry& other) const {
    GEOSCoordSequence* ends = GEOSNearestPoints_r(geos(), m_handle.get(), other.m_handle.get());
    Line bridge = pointsOf(ends);
    GEOSCoordSeq_destroy_r(geos(), ends);
    return bridge;
}

bool Geometry::meets(const Geometry& other) const {
    if (!m_index)
        m_index = {GEOSPrepare_r(geos(), m_handle.get()), [](const GEOSPreparedGeometry* old) {
                       GEOSPreparedGeom_destroy_r(geos(), old);
                   }};
    return GEOSPreparedIntersects_r(geos(), m_index.get(), other.m_handle.get()) == 1;
}

} // namespace albilande
