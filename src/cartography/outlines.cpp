#include "cartography/outlines.h"

#include "cartography/geometry.h"
#include "cartography/invented_land.h"
#include "cartography/noise.h"

#include <algorithm>

namespace albilande {
namespace {

bool areLinked(const Scenario& scenario, PlaceId a, PlaceId b) {
    return std::ranges::any_of(
        scenario.links, [&](const Link& link) { return link == Link{a, b} || link == Link{b, a}; });
}

/// An invented outline gives way to the scenario's own, and stands off from those not linked to it.
Shape fittedAmong(const Outlines& given, const Scenario& scenario, PlaceId place, Shape shape) {
    const Bounds reach = boundsOf(shape).grown(20);
    for (const PlaceId other : given.ids()) {
        if (!boundsOf(given[other]).meets(reach)) continue;
        const double gap = areLinked(scenario, place, other) ? 0 : 20;
        shape = Geometry::area(shape).without(Geometry::area(given[other]).grown(gap)).shape();
    }
    if (shape.empty()) return shape;
    return {std::ranges::max(shape, {}, [](const Polygon& part) { return areaOf(part.front()); })};
}

Shape isletAt(Point site, PlaceId place) {
    return Geometry::dots({site + jitterPoint(indexOf(place), 2) * 10}).grown(15).shape();
}

void inventMissing(Outlines& outlines, const Scenario& scenario, const Projection& projection) {
    std::vector<PlaceId> wanted;
    for (const PlaceId place : outlines.ids())
        if (outlines[place].empty()) wanted.push_back(place);
    if (wanted.empty()) return;

    Pins pins(outlines.size());
    for (const PlaceId place : outlines.ids()) {
        if (!outlines[place].empty())
            pins[place] = Geometry::area(outlines[place]).heart();
        else if (scenario[place].at)
            pins[place] = projection(*scenario[place].at);
    }
    const Sites sites = layOut(pins, scenario.links);
    const Outlines invented = inventLand(sites, wanted, scenario.links);
    const Outlines given = outlines;
    for (const PlaceId place : wanted) {
        outlines[place] = fittedAmong(given, scenario, place, invented[place]);
        if (outlines[place].empty()) outlines[place] = isletAt(sites[place], place);
    }
}

/// Cheaper than asking GEOS, which is slow on the long borders that neighbours share.
bool intrudes(const Shape& guest, const Shape& host, const Bounds& hostBounds) {
    bool found = false;
    forEachEdge(guest, [&](Point from, Point to) {
        const Point middle = between(from, to);
        found = found
                || (hostBounds.contains(middle) && contains(host, middle)
                    && !isNearOutline(host, middle, 0.25));
    });
    return found;
}

void settleOverlaps(Outlines& outlines) {
    struct Claim {
        Shape* shape;
        Bounds bounds;
        Geometry geometry;
        Point inside;
    };
    std::vector<Claim> claims;
    for (Shape& shape : outlines) {
        const Geometry geometry = Geometry::area(shape);
        claims.push_back({&shape, boundsOf(shape), geometry, geometry.pointInside()});
    }
    std::ranges::stable_sort(claims, {}, [](const Claim& claim) { return claim.geometry.size(); });

    for (auto host = claims.begin(); host != claims.end(); ++host)
        for (auto guest = claims.begin(); guest != host; ++guest) {
            const bool overlap = guest->bounds.meets(host->bounds)
                                 && (contains(*host->shape, guest->inside)
                                     || intrudes(*guest->shape, *host->shape, host->bounds));
            if (!overlap) continue;
            if (Shape rest = Geometry::area(*host->shape).without(guest->geometry).shape();
                !rest.empty())
                *host->shape = std::move(rest);
        }
}

} // namespace

Outlines outlinesOf(const Scenario& scenario, const Projection& projection) {
    Outlines outlines;
    for (const Place& place : scenario.places)
        outlines.push_back(Geometry::area(moved(place.shape, projection)).shape());
    inventMissing(outlines, scenario, projection);
    settleOverlaps(outlines);
    return outlines;
}

} // namespace albilande
