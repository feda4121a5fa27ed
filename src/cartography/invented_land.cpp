#include "cartography/invented_land.h"

#include "cartography/geometry.h"
#include "cartography/noise.h"

#include <algorithm>
#include <set>

namespace albilande {
namespace {

constexpr double kLongestIsthmus = 2 * kRegionSpan;
constexpr double kIsthmusHalfWidth = 0.45 * kRegionSpan;
constexpr double kChannelHalfWidth = 15;

Geometry stripBetween(Point from, Point to, double halfWidth) {
    const Point aside = Point{to.y - from.y, from.x - to.x} * (halfWidth / distance(from, to));
    return Geometry::area({{{from + aside, to + aside, to - aside, from - aside, from + aside}}});
}

/// Discs round the sites, and necks of land along their links.
Geometry landAround(const Sites& sites, const std::vector<PlaceId>& wanted,
                    const std::vector<Link>& links) {
    std::vector<Geometry> parts;
    for (const PlaceId place : wanted) {
        const double radius = kRegionSpan * (0.64 + 0.05 * jitter(indexOf(place), 0));
        parts.push_back(Geometry::dots({sites[place]}).grown(radius));
    }
    for (const auto& [a, b] : links) {
        const bool isOursA = std::ranges::binary_search(wanted, a);
        const bool isOursB = std::ranges::binary_search(wanted, b);
        const double length = distance(sites[a], sites[b]);
        if ((!isOursA && !isOursB) || length >= kLongestIsthmus || length == 0) continue;
        // Round ends would be lost in the discs, and are slow to join.
        parts.push_back(isOursA && isOursB
                            ? stripBetween(sites[a], sites[b], kIsthmusHalfWidth)
                            : Geometry::path({sites[a], sites[b]}).grown(kIsthmusHalfWidth));
    }
    return Geometry::unionOf(parts);
}

/// The two candidates whose sites are nearest to the point, the nearer first.
Link nearestTwo(const Sites& sites, const std::vector<PlaceId>& candidates, Point point) {
    std::array<PlaceId, 2> nearest{};
    std::ranges::partial_sort_copy(candidates, nearest, [&](PlaceId a, PlaceId b) {
        return dot(sites[a] - point, sites[a] - point) < dot(sites[b] - point, sites[b] - point);
    });
    return {nearest[0], nearest[1]};
}

/// Water along each edge that has unlinked places on its two sides.
Geometry channelsAlong(const Geometry& edges, const Sites& sites,
                       const std::vector<PlaceId>& wanted, const std::vector<Link>& links) {
    const std::set<Link> linked(links.begin(), links.end());
    std::vector<Geometry> channels;
    for (const Line& edge : edges.lines())
        for (std::size_t i = 1; i < edge.size(); ++i) {
            const auto [a, b] = nearestTwo(sites, wanted, between(edge[i - 1], edge[i]));
            if (linked.contains({a, b}) || linked.contains({b, a})) continue;
            const double half = std::min(kChannelHalfWidth, distance(sites[a], sites[b]) / 7);
            channels.push_back(Geometry::path({edge[i - 1], edge[i]}).grown(half));
        }
    return Geometry::unionOf(channels);
}

} // namespace

IdVector<PlaceId, Shape> inventLand(const Sites& sites, const std::vector<PlaceId>& wanted,
                                    const std::vector<Link>& links) {
    // Sites on a perfect grid, or on each other, have no clean Voronoi diagram.
    Sites seeds = sites;
    Line points;
    for (const PlaceId place : wanted)
        points.push_back(seeds[place] = seeds[place] + jitterPoint(indexOf(place), 1));
    const Geometry edges = Geometry::dots(points).voronoiEdges(boundsOf(seeds).grown(kRegionSpan));

    const Geometry land = landAround(seeds, wanted, links)
                              .without(channelsAlong(edges, seeds, wanted, links))
                              .grown(-12) // wears away spits and sharp corners
                              .grown(12);
    std::vector<Geometry> lines{edges};
    for (const Line& shore : land.lines()) lines.push_back(Geometry::path(shore));

    IdVector<PlaceId, Shape> shapes(sites.size());
    for (Polygon& face : Geometry::unionOf(lines).faces().shape()) {
        const Point inside = Geometry::area({face}).pointInside();
        if (!land.meets(Geometry::dots({inside}))) continue;
        Shape& shape = shapes[nearestTwo(seeds, wanted, inside).first];
        if (!shape.empty() && areaOf(shape[0][0]) > areaOf(face[0])) continue;
        for (Line& ring : face) ring = weathered(densified(ring, 3.5));
        shape = {std::move(face)};
    }
    return shapes;
}

/// Each pass is too gentle to fold the plane, so what touched before still does and no more.
Line weathered(Line line) {
    int pass = 0;
    for (const double wavelength :
         {7.0, 11.0, 14.0, 19.0, 23.0, 29.0, 37.0, 47.0, 61.0, 83.0, 170.0}) {
        Drift wind(++pass);
        for (Point& point : line)
            point = point + wind.at(point * (1 / wavelength)) * (0.16 * wavelength);
    }
    return line;
}

} // namespace albilande
