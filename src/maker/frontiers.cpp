#include "maker/frontiers.h"

#include "cartography/geometry.h"
#include "cartography/noise.h"
#include "cartography/shoreline.h"
#include "storage/scenario_reader.h"

#include <algorithm>

namespace albilande {

namespace {

/// Well past what a window shows of the map.
Bounds worldRound(const Outlines& outlines) {
    const Bounds map = boundsOfAll(outlines);
    return map.grown(2.5 * std::max(map.width(), map.height()));
}

struct ShoreMark {
    Point at;
    bool sea = true;
};

/// So close together that no shore's side of the world reaches through another's.
std::vector<ShoreMark> marksAlong(const std::vector<Shore>& shores, double span) {
    double length = 0;
    for (const Shore& shore : shores) length += lengthOf(shore.line);
    const double spacing = std::max(span / 25, length / 6000);
    std::vector<ShoreMark> marks;
    for (const Shore& shore : shores) {
        double due = 0;
        for (std::size_t i = 1; i < shore.line.size(); ++i) {
            due -= distance(shore.line[i - 1], shore.line[i]);
            if (due > 0) continue;
            marks.push_back({between(shore.line[i - 1], shore.line[i]), shore.sea});
            due = spacing;
        }
    }
    return marks;
}

/// A coast that is made of straight lines looks like a mistake. It stays put at the map's own
/// shore.
Shape roughened(Shape land, const Geometry& regions, const Bounds& world, double span) {
    const Geometry near = regions.simplified(span / 20).grown(span / 3);
    const Bounds inner = world.grown(-span);
    for (Polygon& part : land)
        for (Line& ring : part) {
            ring = densified(ring, std::max(span / 6, world.width() / 600));
            for (Point& at : ring) {
                if (!inner.contains(at) || near.meets(Geometry::dots({at}))) continue;
                const Point wave = at * (1 / span);
                at = at
                     + Point{std::sin(2.3 * wave.y) + std::sin(0.9 * wave.y + wave.x),
                             std::sin(2.1 * wave.x) + std::sin(0.8 * wave.x - wave.y)}
                           * (span / 12)
                     + jitterPoint(static_cast<int>(40 * wave.x), static_cast<int>(40 * wave.y))
                           * (span / 24);
            }
        }
    return land;
}

} // namespace

Shape landAllRound(const Outlines& outlines) {
    return Geometry::box(worldRound(outlines)).without(Geometry::area(landOf(outlines))).shape();
}

Shape landBeyond(const std::vector<Shore>& shores, const Outlines& outlines) {
    if (std::ranges::none_of(shores, &Shore::sea)) return landAllRound(outlines);
    const double span = spanOf(outlines);
    const Bounds world = worldRound(outlines);
    const std::vector<ShoreMark> marks = marksAlong(shores, span);
    Line points;
    std::ranges::transform(marks, std::back_inserter(points), &ShoreMark::at);
    std::vector<Geometry> abroad;
    for (const Polygon& cell : Geometry::dots(points).voronoiCells(world).shape()) {
        const Shape area{cell};
        const Bounds bounds = boundsOf(area);
        const auto isItsMark = [&](const ShoreMark& mark) {
            return !mark.sea && bounds.contains(mark.at) && contains(area, mark.at);
        };
        if (std::ranges::any_of(marks, isItsMark)) abroad.push_back(Geometry::area(area));
    }
    const Geometry regions = Geometry::area(landOf(outlines));
    Shape land = Geometry::area(roughened(Geometry::unionOf(abroad).shape(), regions, world, span))
                     .without(regions)
                     .shape();
    // A frontier's side of the world can come out again across the map, as a scrap in the sea.
    std::erase_if(land, [&](const Polygon& part) {
        const Geometry reach = Geometry::area({part});
        return std::ranges::none_of(marks, [&](const ShoreMark& mark) {
            return !mark.sea
                   && reach.meets(Geometry::box(Bounds{mark.at, mark.at}.grown(span / 200)));
        });
    });
    return land;
}

void surroundWithLand(Json& draft) {
    draft["backdrop"]["lands"] = jsonOf(landAllRound(outlinesOf(inspectScenario(draft).scenario)));
    draft["coasts"] = Json::array();
}

} // namespace albilande
