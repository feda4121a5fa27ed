#include "cartography/ornaments.h"

#include "cartography/geometry.h"
#include "cartography/noise.h"

#include <algorithm>

namespace albilande {
namespace {

class OpenSea {
public:
    void close(Geometry obstacle) { m_obstacles.push_back(std::move(obstacle)); }

    bool holds(const Bounds& bounds) const {
        const Geometry box = Geometry::box(bounds);
        return std::ranges::none_of(m_obstacles, [&](const Geometry& it) { return it.meets(box); });
    }

    /// Takes the free spot nearest to a corner of the sheet, (0, 0) being the top left and (1, 1)
    /// the bottom right. If there is none the sheet grows, sideways since screens are wide.
    Bounds claim(Point size, Point corner, Bounds& sheet) {
        const double margin = size.y / 8;
        for (;;) {
            for (const Point share : sharesNearest(corner)) {
                const Point slack = Point{sheet.width(), sheet.height()} - size;
                const Point low = sheet.low + Point{slack.x * share.x, slack.y * share.y};
                const Bounds spot{low, low + size};
                if (!holds(spot)) continue;
                close(Geometry::box(spot));
                return spot.grown(-margin);
            }
            sheet.include(corner.x < 0.5 ? sheet.low - Point{size.x / 4, 0}
                                         : sheet.high + Point{size.x / 4, 0});
        }
    }

private:
    /// Places round the edge of the sheet, which is where a mapmaker looks for room.
    static Line sharesNearest(Point corner) {
        Line shares = densified({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, 0.125);
        std::ranges::stable_sort(shares, {}, [&](Point share) { return distance(share, corner); });
        return shares;
    }

    std::vector<Geometry> m_obstacles;
};

std::vector<Point> wavesOn(const OpenSea& open, const Bounds& sheet) {
    std::vector<Point> waves;
    const double spacing = std::max(sheet.width(), sheet.height()) / 9;
    // They run well past the sheet, since a window is seldom of the same shape.
    for (int row = -8; row <= 8; ++row)
        for (int column = -10; column <= 10; ++column) {
            const Point cell{column + row % 2 * 0.5, static_cast<double>(row)};
            const Point at = sheet.centre() + (cell + jitterPoint(column, row) * 0.3) * spacing;
            if (open.holds(Bounds{at, at}.grown(spacing / 6))) waves.push_back(at);
        }
    return waves;
}

} // namespace

Ornaments placeOrnaments(const Sea& sea, const std::vector<Crossing>& crossings) {
    std::vector<Geometry> ferries;
    ferries.reserve(crossings.size());
    for (const Crossing& crossing : crossings) ferries.push_back(Geometry::path(crossing.line));
    return placeOrnaments({Geometry::soundArea(sea.ripples.back()), Geometry::unionOf(ferries)},
                          sea.land.empty() ? Bounds{{}, {}} : boundsOf(sea.land));
}

Ornaments placeOrnaments(const std::vector<Geometry>& obstacles, const Bounds& land) {
    OpenSea open;
    for (const Geometry& obstacle : obstacles) open.close(obstacle);
    const double size = std::max({land.width(), land.height(), 4 * kRegionSpan});
    Ornaments ornaments;
    Bounds& sheet = ornaments.sheet;
    sheet = land.grown(Sea::kRippleReaches.back() + size / 80);
    // A small or narrow land still needs a sheet on which the decorations fit.
    sheet.include(land.centre() - Point{0.5, 0.33} * size);
    sheet.include(land.centre() + Point{0.5, 0.33} * size);
    ornaments.cartouche = open.claim(Point{0.34, 0.165} * size, {0, 0}, sheet);
    ornaments.compass = open.claim(Point{0.22, 0.22} * size, {1, 1}, sheet);
    ornaments.waves = wavesOn(open, sheet);
    return ornaments;
}

} // namespace albilande
