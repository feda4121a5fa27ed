#include "cartography/sea.h"

#include "cartography/geometry.h"
#include "cartography/shoreline.h"

#include <algorithm>
#include <map>

namespace albilande {
namespace {

constexpr double kBuoySpacing = 22;
constexpr std::size_t kBuoyedRipple = 2;

Buoy moorBuoy(Point at, const Outlines& outlines, const IdVector<PlaceId, Bounds>& reaches) {
    Buoy buoy{at, {}, at, {}};
    double least = kEndless;
    for (const PlaceId place : outlines.ids()) {
        if (!reaches[place].contains(at)) continue;
        const Point landing = nearestOnOutline(outlines[place], at);
        if (distance(at, landing) >= least) continue;
        least = distance(at, landing);
        buoy.place = place;
        buoy.landing = landing;
    }
    return buoy;
}

std::vector<Buoy> buoysAlong(const Shape& ripple, const Outlines& outlines) {
    IdVector<PlaceId, Bounds> reaches;
    for (const Shape& outline : outlines)
        reaches.push_back(boundsOf(outline).grown(Sea::kRippleReaches.back()));

    std::vector<Buoy> buoys;
    for (const Polygon& polygon : ripple)
        for (const Line& ring : polygon) {
            const double length = lengthOf(ring);
            const double count = std::ceil(length / kBuoySpacing);
            for (int i = 0; i < count; ++i)
                buoys.push_back(moorBuoy(pointAlong(ring, length * i / count), outlines, reaches));
        }
    return buoys;
}

/// A triangulation joins the buoys along each shore, across bays and over to the islands.
void openLanes(std::vector<Buoy>& buoys, const Geometry& shallows, const Geometry& abroad) {
    Line points;
    std::map<std::pair<double, double>, std::size_t> indexAt;
    for (const Buoy& buoy : buoys) {
        indexAt[{buoy.at.x, buoy.at.y}] = points.size();
        points.push_back(buoy.at);
    }
    for (const Line& lane : Geometry::dots(points).delaunayEdges().lines()) {
        if (const Geometry way = Geometry::path(lane); shallows.meets(way) || abroad.meets(way))
            continue;
        const std::size_t a = indexAt[{lane.front().x, lane.front().y}];
        const std::size_t b = indexAt[{lane.back().x, lane.back().y}];
        buoys[a].lanes.push_back(b);
        buoys[b].lanes.push_back(a);
    }
}

} // namespace

Sea chartShore(Shape land) {
    Sea sea;
    sea.land = std::move(land);

    Geometry ripple = Geometry::soundArea(sea.land);
    double reach = 0;
    for (std::size_t i = 0; i < sea.ripples.size(); ++i) {
        ripple = ripple.simplified(0.5).grown(Sea::kRippleReaches[i] - reach);
        reach = Sea::kRippleReaches[i];
        sea.ripples[i] = ripple.shape();
    }
    return sea;
}

Sea chartSea(const Outlines& outlines, const Shape& foreign) {
    Sea sea = chartShore(landOf(outlines));
    sea.buoys = buoysAlong(sea.ripples[kBuoyedRipple], outlines);
    const Geometry abroad = Geometry::area(foreign);
    std::erase_if(sea.buoys,
                  [&](const Buoy& buoy) { return abroad.meets(Geometry::dots({buoy.at})); });
    openLanes(sea.buoys, Geometry::soundArea(sea.ripples[kBuoyedRipple - 1]), abroad);
    return sea;
}

} // namespace albilande
