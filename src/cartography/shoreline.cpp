#include "cartography/shoreline.h"

#include "cartography/geometry.h"

#include <algorithm>
#include <unordered_map>

namespace albilande {
namespace {

struct PointHash {
    std::size_t operator()(Point at) const { return std::hash<double>()(at.x * 7919.123 + at.y); }
};

/// From each point to the next, with the land on the same hand.
using ShoreEdges = std::unordered_multimap<Point, Point, PointHash>;

/// A border is walked once in each direction, and so cancels itself.
ShoreEdges unsharedEdgesOf(const Outlines& outlines) {
    ShoreEdges edges;
    const auto add = [&](Point from, Point to) {
        const auto [first, last] = edges.equal_range(to);
        const auto back =
            std::find_if(first, last, [&](const auto& it) { return it.second == from; });
        if (back != last)
            edges.erase(back);
        else if (from != to)
            edges.emplace(from, to);
    };
    for (const Shape& outline : outlines)
        for (const Polygon& polygon : outline)
            for (Line ring : polygon) {
                if ((signedAreaOf(ring) > 0) != (ring == polygon.front()))
                    std::ranges::reverse(ring);
                for (std::size_t i = 1; i < ring.size(); ++i) add(ring[i - 1], ring[i]);
            }
    return edges;
}

/// It is a sound shape only if neighbours share the very points of their borders.
Shape islandsAlong(ShoreEdges edges, const Outlines& outlines) {
    Shape islands;
    std::vector<Line> lakes;
    // Each ring begins where the outlines first meet it, so the map is the same everywhere.
    for (const Shape& outline : outlines)
        forEachEdge(outline, [&](Point start, Point) {
            if (!edges.contains(start)) return;
            Line ring{start};
            do ring.push_back(edges.extract(ring.back()).mapped());
            while (ring.back() != start && edges.contains(ring.back()));
            if (signedAreaOf(ring) > 0)
                islands.push_back({std::move(ring)});
            else
                lakes.push_back(std::move(ring));
        });
    // A lake belongs to the smallest island round it.
    std::ranges::stable_sort(islands, {}, [](const Polygon& island) { return areaOf(island[0]); });
    for (Line& lake : lakes) {
        const auto around = std::ranges::find_if(
            islands, [&](const Polygon& island) { return encloses(island.front(), lake.front()); });
        if (around != islands.end()) around->push_back(std::move(lake));
    }
    return islands;
}

Shape overlaid(const Outlines& outlines) {
    std::vector<Geometry> parts;
    for (const Shape& outline : outlines)
        if (!outline.empty()) parts.push_back(Geometry::area(outline));
    return Geometry::unionOf(parts).shape();
}

} // namespace

Shape landOf(const Outlines& outlines) {
    // An overlay is slow, and few maps need one.
    Shape land = islandsAlong(unsharedEdgesOf(outlines), outlines);
    if (!Geometry::isSound(land)) land = overlaid(outlines);
    // A sliver between two outlines is a slip of the pen, not a lake.
    const auto isSliver = [](const Line& hole) { return areaOf(hole) < 0.4 * lengthOf(hole); };
    for (Polygon& island : land)
        island.erase(std::remove_if(island.begin() + 1, island.end(), isSliver), island.end());
    return land;
}

} // namespace albilande
