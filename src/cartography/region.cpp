#include "cartography/region.h"

#include "cartography/geometry.h"
#include "cartography/noise.h"

#include <algorithm>

namespace albilande {
namespace {

constexpr double kHatchSpacing = 15;

/// Lines of constant x + y, which run on unbroken from one region to the next.
std::vector<Line> hatch(const Shape& shape, const Bounds& bounds) {
    std::vector<Line> hatching;
    const auto first = static_cast<int>((bounds.low.x + bounds.low.y) / kHatchSpacing);
    for (int i = first; i * kHatchSpacing < bounds.high.x + bounds.high.y; ++i) {
        Line cuts;
        forEachEdge(shape, [&](Point a, Point b) {
            const double before = a.x + a.y - i * kHatchSpacing;
            const double after = b.x + b.y - i * kHatchSpacing;
            if ((before < 0) != (after < 0))
                cuts.push_back(between(a, b, before / (before - after)));
        });
        std::ranges::sort(cuts, {}, &Point::x);
        for (std::size_t cut = 1; cut < cuts.size(); cut += 2)
            hatching.push_back({cuts[cut - 1], cuts[cut]});
    }
    return hatching;
}

double markSpacing(Terrain terrain) {
    switch (terrain) {
    case Terrain::Wooded: return 16;
    case Terrain::Mountains:
    case Terrain::Town: return 23;
    case Terrain::Marsh:
    case Terrain::Hilly: return 27;
    case Terrain::Open:
    case Terrain::River:
    case Terrain::Desert: break;
    }
    return 30;
}

/// Throws darts at the room, and keeps those that land clear of the others.
std::vector<TerrainMark> scatter(const Shape& room, double spacing) {
    std::vector<TerrainMark> marks;
    if (room.empty()) return marks;
    const Bounds bounds = boundsOf(room);
    const int seed = static_cast<int>(bounds.centre().x * 7 + bounds.centre().y);
    const double darts =
        std::min(12 * bounds.width() * bounds.height() / spacing / spacing, 4000.0);
    for (int dart = 0; dart < darts; ++dart) {
        const auto [x, y] = jitterPoint(dart, seed);
        const Point at = bounds.centre() + Point{x * bounds.width(), y * bounds.height()} * 0.5;
        const auto crowds = [&](const TerrainMark& mark) {
            return distance(mark.at, at) < spacing;
        };
        if (std::ranges::none_of(marks, crowds) && contains(room, at))
            marks.push_back({at, jitter(dart, seed, 5)});
    }
    std::ranges::sort(marks, {}, [](const TerrainMark& mark) { return mark.at.y; });
    return marks;
}

} // namespace

Region drawRegion(const Shape& outline, std::optional<Point> label, Terrain terrain) {
    Region region;
    region.shape = outline;
    region.bounds = boundsOf(outline);

    Geometry geometry = Geometry::area(outline);
    region.area = geometry.size();
    region.heart = label && contains(outline, *label) ? *label : geometry.heart();
    region.label =
        label && region.bounds.grown(kRegionSpan).contains(*label) ? *label : region.heart;

    // Each inset is cut from the one before, which by then has few points left to slow GEOS.
    double depth = 0;
    for (std::size_t i = 0; i < region.insets.size(); ++i) {
        geometry = geometry.simplified(0.6).grown(depth - Region::kInsetDepths[i]);
        depth = Region::kInsetDepths[i];
        region.insets[i] = geometry.shape();
    }
    region.hatching = hatch(region.insets.front(), region.bounds);
    region.marks = scatter(region.insets.back(), markSpacing(terrain));
    return region;
}

} // namespace albilande
