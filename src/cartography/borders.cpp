#include "cartography/borders.h"

#include "cartography/geometry.h"

#include <algorithm>
#include <set>

namespace albilande {
namespace {

/// Outlines traced by hand seldom share their points exactly.
constexpr double kTouching = 0.75;

std::vector<Line> stretchesBeside(const Line& ring, const Region& other) {
    const Bounds reach = other.bounds.grown(kTouching);
    std::vector<Line> stretches(1);
    for (const Point point : ring) {
        if (reach.contains(point) && isNearOutline(other.shape, point, kTouching))
            stretches.back().push_back(point);
        else if (!stretches.back().empty())
            stretches.emplace_back();
    }
    // The ring may have begun in the middle of a border.
    if (stretches.size() > 1 && !stretches.back().empty()) {
        Line& first = stretches.front();
        first.insert(first.begin(), stretches.back().begin(), stretches.back().end() - 1);
        stretches.pop_back();
    }
    std::erase_if(stretches, [](const Line& line) { return lengthOf(line) < 3 * kTouching; });
    return stretches;
}

/// With points close enough together to find where a neighbour starts on a long, straight side.
std::vector<Line> denseRingsOf(const Shape& shape) {
    std::vector<Line> rings;
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon) rings.push_back(densified(ring, 5));
    return rings;
}

} // namespace

std::vector<Border> findBorders(const Scenario& scenario, const Regions& regions) {
    std::vector<Border> borders;
    for (const PlaceId a : regions.ids()) {
        const auto rings = denseRingsOf(regions[a].shape);
        for (const PlaceId b : regions.ids() | std::views::drop(indexOf(a) + 1)) {
            if (!regions[a].bounds.grown(kTouching).meets(regions[b].bounds)) continue;
            for (const Line& ring : rings)
                for (Line& line : stretchesBeside(ring, regions[b]))
                    borders.push_back(
                        {{a, b}, std::move(line), scenario[a].home != scenario[b].home});
        }
    }
    return borders;
}

std::vector<Crossing> findCrossings(const Scenario& scenario, const Regions& regions,
                                    const std::vector<Border>& borders) {
    std::set<Link> joined;
    for (const Border& border : borders) joined.insert(border.places);

    std::vector<Crossing> crossings;
    for (const auto& [a, b] : scenario.links) {
        if (!joined.insert(std::minmax(a, b)).second) continue;
        Line line = Geometry::area(regions[a].shape).bridgeTo(Geometry::area(regions[b].shape));
        // A corner or a very narrow strait leaves no gap in which to show the link.
        if (lengthOf(line) < 3 * kTouching) {
            const Point from = regions[a].label;
            const Point to = regions[b].label;
            const Point meeting = line.empty() ? between(from, to) : line.front();
            const Point half = (to - from) * std::min(0.15, 22 / (distance(from, to) + 1));
            line = {meeting - half, meeting + half};
        }
        crossings.push_back({{a, b}, std::move(line)});
    }
    return crossings;
}

} // namespace albilande
