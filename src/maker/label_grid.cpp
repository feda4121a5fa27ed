#include "maker/label_grid.h"

#include "cartography/geometry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace albilande {

namespace {

using Label = LabelGrid::Label;

/// Follows the edges between pixels of different labels, from junction to junction.
class EdgeWalker {
public:
    explicit EdgeWalker(const LabelGrid& grid)
        : m_grid(grid),
          m_walked(static_cast<std::size_t>(grid.width + 1)
                   * static_cast<std::size_t>(grid.height + 1)) {}

    std::vector<Line> arcs() {
        std::vector<Corner> corners;
        for (int y = 0; y <= m_grid.height; ++y)
            for (int x = 0; x <= m_grid.width; ++x)
                if (waysFrom({x, y}) != 0) corners.push_back({x, y});
        // Rings with no junction on them are what is left at the end.
        std::ranges::stable_partition(
            corners, [&](Corner corner) { return std::popcount(waysFrom(corner)) > 2; });
        std::vector<Line> found;
        for (const Corner corner : corners)
            while (openWays(corner) != 0) found.push_back(walkFrom(corner));
        return found;
    }

private:
    struct Corner {
        int x;
        int y;
    };

    /// A bit each for east, south, west and north.
    unsigned waysFrom(Corner at) const {
        const Label a = m_grid.at(at.x - 1, at.y - 1);
        const Label b = m_grid.at(at.x, at.y - 1);
        const Label c = m_grid.at(at.x, at.y);
        const Label d = m_grid.at(at.x - 1, at.y);
        return (b != c ? 1U : 0U) | (c != d ? 2U : 0U) | (d != a ? 4U : 0U) | (a != b ? 8U : 0U);
    }

    unsigned& walked(Corner at) {
        return m_walked[static_cast<std::size_t>(at.y) * static_cast<std::size_t>(m_grid.width + 1)
                        + static_cast<std::size_t>(at.x)];
    }
    unsigned openWays(Corner at) { return waysFrom(at) & ~walked(at); }

    /// Through the middles of the edges, which smooths the staircase.
    Line walkFrom(Corner at) {
        constexpr std::array<Corner, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const auto pointAt = [](Corner corner) {
            return Point{static_cast<double>(corner.x), static_cast<double>(corner.y)};
        };
        Line line{pointAt(at)};
        do {
            const auto way = static_cast<unsigned>(std::countr_zero(openWays(at)));
            const Corner next{at.x + kSteps[way].x, at.y + kSteps[way].y};
            walked(at) |= 1U << way;
            walked(next) |= 1U << (way ^ 2U);
            line.push_back(between(pointAt(at), pointAt(next)));
            at = next;
        } while (std::popcount(waysFrom(at)) == 2 && openWays(at) != 0);
        line.push_back(pointAt(at));
        return line;
    }

    const LabelGrid& m_grid;
    std::vector<unsigned> m_walked;
};

std::vector<Geometry> withCrossingsClosed(std::vector<Line> arcs, double shortest) {
    std::map<std::pair<double, double>, Point> moves;
    for (Line& arc : arcs) {
        const std::pair from(arc.front().x, arc.front().y);
        const std::pair to(arc.back().x, arc.back().y);
        if (lengthOf(arc) >= shortest || from == to || moves.contains(from) || moves.contains(to))
            continue;
        moves[from] = moves[to] = between(arc.front(), arc.back());
        arc.clear();
    }
    std::vector<Geometry> paths;
    for (Line& arc : arcs) {
        if (arc.empty()) continue;
        for (Point* end : {&arc.front(), &arc.back()})
            if (const auto move = moves.find({end->x, end->y}); move != moves.end())
                *end = move->second;
        paths.push_back(Geometry::path(arc));
    }
    return paths;
}

/// One pixel of growth for the labels that `grows` picks, into those that it does not.
void creep(LabelGrid& grid, const auto& grows) {
    const LabelGrid before = grid;
    for (int y = 0; y < grid.height; ++y)
        for (int x = 0; x < grid.width; ++x) {
            if (grows(before.at(x, y))) continue;
            for (const Label next : {before.at(x - 1, y), before.at(x + 1, y), before.at(x, y - 1),
                                     before.at(x, y + 1)})
                if (grows(next)) grid[grid.indexAt(x, y)] = next;
        }
}

} // namespace

void absorbSpecks(LabelGrid& grid, std::size_t smallest) {
    std::map<Label, std::size_t> largest;
    std::vector<std::pair<Label, std::vector<std::uint32_t>>> specks;
    grid.forEachPatch([&](Label label, const std::vector<std::uint32_t>& patch) {
        largest[label] = std::max(largest[label], patch.size());
        if (patch.size() < smallest) specks.emplace_back(label, patch);
    });
    for (const auto& speck : specks) {
        if (speck.second.size() == largest[speck.first]) continue;
        std::map<Label, int> around;
        for (const std::size_t pixel : speck.second)
            grid.forEachNeighbour(pixel, [&](std::size_t next) {
                around[grid[next]] += grid[next] != speck.first ? 1 : 0;
            });
        const Label taker = std::ranges::max_element(around, {}, [](const auto& entry) {
                                return entry.second;
                            })->first;
        for (const std::size_t pixel : speck.second) grid[pixel] = taker;
    }
}

void closeGaps(LabelGrid& grid, int reach) {
    for (int step = 0; step < reach; ++step) creep(grid, [](Label label) { return label != 0; });
    for (int step = 0; step < reach; ++step) creep(grid, [](Label label) { return label == 0; });
}

std::vector<Shape> outlinesIn(const LabelGrid& grid, std::size_t labels, double tolerance,
                              double shortestEdge) {
    // Each border is simplified once, for both its sides, so no gap can open.
    const Geometry edges = Geometry::unionOf(
        {Geometry::collected(withCrossingsClosed(EdgeWalker(grid).arcs(), shortestEdge))
             .simplifiedApart(tolerance)});
    std::vector<Shape> shapes(labels + 1);
    for (const Polygon& face : edges.faces().shape()) {
        const auto [x, y] = Geometry::area({face}).pointInside();
        if (const Label label = grid.at(static_cast<int>(x), static_cast<int>(y)); label != 0)
            shapes[label].push_back(face);
    }
    return shapes;
}

} // namespace albilande
