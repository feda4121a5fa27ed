#include "maker/adjacency.h"

#include "cartography/geometry.h"
#include "cartography/shoreline.h"

#include <map>
#include <unordered_map>

namespace albilande {

namespace {

/// Short pieces of outline, filed by where they lie.
class EdgeIndex {
public:
    struct Piece {
        Point from;
        Point to;
        PlaceId place;
    };

    EdgeIndex(const Outlines& outlines, double span) {
        double length = 0;
        for (const Shape& shape : outlines)
            forEachEdge(shape, [&](Point from, Point to) { length += distance(from, to); });
        m_cell = std::max(span / 30, length / 1e6);
        for (const PlaceId place : outlines.ids())
            forEachEdge(outlines[place], [&](Point from, Point to) {
                const double parts = std::ceil(1.5 * distance(from, to) / m_cell);
                for (int part = 0; part < parts; ++part)
                    pieces.push_back({between(from, to, part / parts),
                                      between(from, to, (part + 1) / parts), place});
            });
        for (const Piece& piece : pieces)
            m_cells[keyOf(between(piece.from, piece.to))].push_back(&piece);
    }

    void forEachNear(Point point, const auto& visit) const {
        for (const double x : {-m_cell, 0.0, m_cell})
            for (const double y : {-m_cell, 0.0, m_cell})
                if (const auto cell = m_cells.find(keyOf(point + Point{x, y}));
                    cell != m_cells.end())
                    for (const Piece* piece : cell->second) visit(*piece);
    }

    std::vector<Piece> pieces;

private:
    std::uint64_t keyOf(Point point) const {
        const auto part = [&](double value) {
            return static_cast<std::uint64_t>(
                std::llround(std::clamp(std::floor(value / m_cell), -1e15, 1e15)));
        };
        return part(point.x) * 0x9E3779B97F4A7C15U + part(point.y);
    }

    double m_cell;
    std::unordered_map<std::uint64_t, std::vector<const Piece*>> m_cells;
};

/// How far the middle of one piece lies to the side of another that runs the same way.
double gapBeside(const EdgeIndex::Piece& piece, const EdgeIndex::Piece& other) {
    const Point own = piece.to - piece.from;
    const Point along = other.to - other.from;
    const Point middle = between(piece.from, piece.to);
    const double share = dot(middle - other.from, along) / dot(along, along);
    const bool parallel =
        dot(own, along) * dot(own, along) > 0.7 * dot(own, own) * dot(along, along);
    return parallel && share >= -1e-9 && share <= 1 + 1e-9
               ? distance(middle, between(other.from, other.to, share))
               : kEndless;
}

/// Gaps that count as no gap at all, as a slip, and as a slip on a map that is all slips.
constexpr std::array kGaps{1e-7, 0.004, 0.022};

std::map<Link, std::array<double, 3>> sharedLengths(const Outlines& outlines, double span) {
    const EdgeIndex index(outlines, span);
    std::map<Link, std::array<double, 3>> shared;
    std::vector<std::pair<double, PlaceId>> beside;
    for (const EdgeIndex::Piece& piece : index.pieces) {
        beside.clear();
        index.forEachNear(between(piece.from, piece.to), [&](const EdgeIndex::Piece& other) {
            if (other.place != piece.place)
                beside.emplace_back(gapBeside(piece, other) / span, other.place);
        });
        if (beside.empty()) continue;
        const auto [gap, neighbour] = std::ranges::min(beside);
        for (std::size_t i = 0; i < kGaps.size(); ++i)
            if (gap < kGaps[i])
                shared[std::minmax(piece.place, neighbour)][i] +=
                    distance(piece.from, piece.to) / span / 2;
    }
    return shared;
}

/// An enclave whose host has no hole for it shares no edge with anything.
void linkEnclaves(const Outlines& outlines, std::set<Link>& links) {
    IdVector<PlaceId, Bounds> bounds;
    std::ranges::transform(outlines, std::back_inserter(bounds),
                           [](const Shape& shape) { return boundsOf(shape); });
    for (const PlaceId guest : outlines.ids())
        for (const PlaceId host : outlines.ids())
            if (guest != host && !outlines[guest].empty()
                && bounds[host].contains(bounds[guest].low)
                && bounds[host].contains(bounds[guest].high)
                && contains(outlines[host], Geometry::area(outlines[guest]).pointInside()))
                links.insert(std::minmax(guest, host));
}

/// A few points round a shape, which are enough to say what lies nearest.
Line waypointsOf(const Shape& shape) {
    Line all;
    forEachEdge(shape,
                [&](Point from, Point to) { all.insert(all.end(), {from, between(from, to)}); });
    Line few;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / 48) few.push_back(all[i]);
    return few;
}

double gapBetween(const Line& a, const Line& b) {
    double least = kEndless;
    for (const Point from : a)
        for (const Point to : b) least = std::min(least, dot(from - to, from - to));
    return std::sqrt(least);
}

std::vector<Shore> shoresAlong(const Line& ring, const EdgeIndex& index, const Geometry& foreign,
                               double span) {
    std::vector<Shore> shores;
    const Line dense = densified(ring, std::max(span / 25, lengthOf(ring) / 20'000));
    for (std::size_t i = 1; i < dense.size(); ++i) {
        const Point middle = between(dense[i - 1], dense[i]);
        std::pair<double, PlaceId> nearest{kEndless, {}};
        index.forEachNear(middle, [&](const EdgeIndex::Piece& piece) {
            nearest =
                std::min(nearest, {distance(middle, between(piece.from, piece.to)), piece.place});
        });
        if (nearest.first == kEndless) continue;
        const bool sea = !foreign.meets(Geometry::box(Bounds{middle, middle}.grown(span / 60)));
        if (shores.empty() || shores.back().place != nearest.second || shores.back().sea != sea)
            shores.push_back({nearest.second, {dense[i - 1]}, sea});
        shores.back().line.push_back(dense[i]);
    }
    // The ring may have begun in the middle of a shore.
    if (shores.size() > 1 && shores.front().place == shores.back().place
        && shores.front().sea == shores.back().sea) {
        shores.front().line.insert(shores.front().line.begin(), shores.back().line.begin(),
                                   shores.back().line.end());
        shores.pop_back();
    }
    std::erase_if(shores, [&](const Shore& shore) { return lengthOf(shore.line) < span / 20; });
    return shores;
}

void addCoastsRound(std::vector<Shore> ring, std::vector<std::vector<PlaceId>>& coasts) {
    if (const auto frontier = std::ranges::find(ring, false, &Shore::sea); frontier != ring.end())
        std::ranges::rotate(ring, frontier);
    else if (!ring.empty())
        ring.push_back(ring.front());
    coasts.emplace_back();
    for (const Shore& shore : ring) {
        if (!shore.sea)
            coasts.emplace_back();
        else if (coasts.back().empty() || coasts.back().back() != shore.place)
            coasts.back().push_back(shore.place);
    }
}

/// `shortest` is the least that counts as a border, in widths of a region.
Adjacency adjacencyBeyond(const Outlines& outlines, double span, double shortest) {
    const auto shared = sharedLengths(outlines, span);
    const auto isExact = [shortest](const auto& entry) { return entry.second[0] > shortest; };
    const auto isRough = [](const auto& entry) { return entry.second[2] > 4 * kGaps[2]; };
    Adjacency adjacency{.links = {},
                        .exact = 4 * std::ranges::count_if(shared, isExact)
                                 >= 3 * std::ranges::count_if(shared, isRough)};
    for (const auto& entry : shared)
        if (isExact(entry) || entry.second[1] > std::max(shortest, 12 * kGaps[1])
            || (!adjacency.exact && isRough(entry)))
            adjacency.links.insert(entry.first);
    linkEnclaves(outlines, adjacency.links);
    return adjacency;
}

} // namespace

double spanOf(const Outlines& outlines) {
    std::vector<double> areas;
    for (const Shape& shape : outlines) {
        double area = 0;
        for (const Polygon& polygon : shape) area += areaOf(polygon.front());
        if (area > 0) areas.push_back(area);
    }
    std::ranges::sort(areas);
    return areas.empty() ? 1 : std::sqrt(areas[areas.size() / 2]);
}

Bounds boundsOfAll(const Outlines& outlines) {
    Bounds all;
    for (const Shape& shape : outlines)
        forEachEdge(shape, [&](Point at, Point) { all.include(at); });
    return all;
}

Adjacency adjacencyOf(const Outlines& outlines) {
    return adjacencyBeyond(outlines, spanOf(outlines), 100 * kGaps[0]);
}

std::set<Link> drawnBordersOf(const Outlines& outlines) {
    return drawnBordersOf(outlines, spanOf(outlines));
}

std::set<Link> drawnBordersOf(const Outlines& outlines, double span) {
    return adjacencyBeyond(outlines, span, 0.06).links;
}

std::vector<Link> crossingsFor(const Outlines& outlines, const std::set<Link>& links) {
    IdVector<PlaceId, Line> waypoints;
    IdVector<PlaceId, Bounds> bounds;
    std::ranges::transform(outlines, std::back_inserter(waypoints), waypointsOf);
    std::ranges::transform(waypoints, std::back_inserter(bounds),
                           [](const Line& line) { return boundsOf(line); });

    // Prim's tree, in which a border costs nothing.
    std::map<PlaceId, std::pair<double, PlaceId>> outside;
    for (const PlaceId place : outlines.ids()) outside[place] = {1e300, PlaceId{0}};
    std::vector<Link> crossings;
    while (!outside.empty()) {
        const auto [place, way] = *std::ranges::min_element(
            outside, {}, [](const auto& entry) { return entry.second.first; });
        if (way.first >= 0 && place != way.second)
            crossings.emplace_back(std::minmax(way.second, place));
        outside.erase(place);
        for (auto& [other, best] : outside) {
            if (links.contains(std::minmax(place, other)))
                best = {-1, place};
            else if (bounds[place].grown(best.first).meets(bounds[other]))
                best = std::min(best, {gapBetween(waypoints[place], waypoints[other]), place});
        }
    }
    return crossings;
}

std::vector<std::vector<Shore>> shoresOf(const Outlines& outlines, const Shape& foreign) {
    const double span = spanOf(outlines);
    const EdgeIndex index(outlines, span);
    const Geometry abroad = Geometry::area(foreign);
    const Shape land = landOf(outlines);
    std::vector<std::vector<Shore>> islands;
    islands.reserve(land.size());
    for (const Polygon& island : land)
        islands.push_back(shoresAlong(island.front(), index, abroad, span));
    return islands;
}

std::vector<std::vector<PlaceId>> coastsAlong(const std::vector<std::vector<Shore>>& islands,
                                              const std::vector<Link>& crossings) {
    std::vector<std::vector<PlaceId>> coasts;
    for (const std::vector<Shore>& ring : islands) addCoastsRound(ring, coasts);
    std::set<PlaceId> coastal;
    for (const auto& coast : coasts) coastal.insert(coast.begin(), coast.end());
    for (const auto& [a, b] : crossings)
        if (coastal.contains(a) && coastal.contains(b)) coasts.push_back({a, b});
    std::erase_if(coasts, [](const auto& coast) { return coast.size() < 2; });
    return coasts;
}

} // namespace albilande
