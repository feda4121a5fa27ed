#include "maker/water.h"

#include "cartography/geometry.h"

#include <algorithm>

namespace albilande {

namespace {

std::ptrdiff_t townsIn(const Shape& shape, const Line& towns) {
    return std::ranges::count_if(towns, [&](Point town) { return contains(shape, town); });
}

Shape waterWithin(const Line& stroke, const Bounds& frame, const Line& towns) {
    const Geometry box = Geometry::box(frame);
    const bool isCoast = !frame.contains(stroke.front()) && !frame.contains(stroke.back())
                         && distance(stroke.front(), stroke.back()) > lengthOf(stroke) / 8;
    if (!isCoast) {
        Line ring = stroke;
        ring.push_back(ring.front());
        return box.without(box.without(Geometry::area({{ring}}))).shape();
    }
    Shape sides = Geometry::unionOf({Geometry::path(stroke), Geometry::path(box.lines().front())})
                      .faces()
                      .shape();
    std::erase_if(sides, [&](const Polygon& side) {
        return !frame.contains(Geometry::area({side}).pointInside());
    });
    if (!sides.empty())
        sides.erase(std::ranges::max_element(sides, {}, [&](const Polygon& side) {
            return std::pair(townsIn({side}, towns), areaOf(side.front()));
        }));
    return sides;
}

} // namespace

Shape seaDrawnBy(const Line& stroke, const Bounds& frame, const Line& towns) {
    if (stroke.size() < 2) return {};
    const Shape seen = waterWithin(stroke, frame, towns);
    Bounds all = frame;
    for (const Point town : towns) all.include(town);
    const double stretch =
        12 * std::max(all.width() / frame.width(), all.height() / frame.height());
    const auto far = [&](Point point) { return between(frame.centre(), point, stretch); };
    const Bounds inside = frame.grown(-frame.width() / 1e6);

    std::vector<Geometry> parts;
    for (const Polygon& part : seen) parts.push_back(Geometry::area({part}));
    forEachEdge(seen, [&](Point from, Point to) {
        if (inside.contains(between(from, to))) return;
        const Shape beyond{{{from, to, far(to), far(from), from}}};
        if (townsIn(beyond, towns) == 0) parts.push_back(Geometry::area(beyond));
    });
    // The map rounds off each corner by a share of its sides, which must therefore be short.
    Shape sea = Geometry::unionOf(parts).shape();
    for (Polygon& polygon : sea)
        for (Line& ring : polygon) ring = densified(ring, frame.width() * stretch / 60);
    return sea;
}

} // namespace albilande
