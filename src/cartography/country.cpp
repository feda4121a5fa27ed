#include "cartography/country.h"

#include "cartography/geometry.h"
#include "cartography/invented_land.h"
#include "cartography/layout.h"
#include "cartography/noise.h"

namespace albilande {

namespace {

constexpr double kNodeRadius = 27;

Sites sitesOf(const Scenario& scenario, const Projection& projection) {
    Pins pins;
    for (const Place& place : scenario.places) {
        if (place.at)
            pins.emplace_back(projection(*place.at));
        else if (!place.shape.empty())
            pins.emplace_back(projection(boundsOf(place.shape).centre()));
        else
            pins.emplace_back();
    }
    if (!scenario.links.empty()) return layOut(pins, scenario.links);
    // With no roads, the scenario's order is all that relates one place to another.
    std::vector<Link> inOrder;
    for (std::size_t place = 1; place < pins.size(); ++place)
        inOrder.emplace_back(idAt<PlaceId>(place - 1), idAt<PlaceId>(place));
    return layOut(pins, inOrder);
}

Region nodeAt(Point site) {
    Region node{.shape = Geometry::dots({site}).grown(kNodeRadius + 6).shape(),
                .bounds = {},
                .area = kRegionSpan * kRegionSpan,
                .label = site,
                .heart = site,
                .insets = {},
                .hatching = {},
                .marks = {}};
    node.bounds = boundsOf(node.shape);
    node.insets.fill(Geometry::dots({site}).grown(kNodeRadius + 4).shape());
    return node;
}

Line roadBetween(Point from, Point to, const Link& link) {
    const Point aside{to.y - from.y, from.x - to.x};
    const auto bend = [&](double share, int seed) {
        return between(from, to, share)
               + aside * (0.07 * jitter(indexOf(link.first), indexOf(link.second), seed));
    };
    return smoothed({from, bend(0.33, 0), bend(0.67, 1), to});
}

/// A line from a few typed points, as nature would have it. Whatever is far off the sheet is cut.
Line natural(Line line, const Projection& projection, const Bounds& world) {
    for (Point& point : line) {
        point = projection(point);
        point = {std::clamp(point.x, world.low.x, world.high.x),
                 std::clamp(point.y, world.low.y, world.high.y)};
    }
    return weathered(densified(smoothed(line), std::max(6.0, lengthOf(line) / 3000)));
}

Sea seaOf(const Scenario& scenario, const Projection& projection, const Bounds& world) {
    Shape water = scenario.backdrop.seas;
    for (Polygon& polygon : water)
        for (Line& ring : polygon) ring = natural(ring, projection, world.grown(200));
    return chartShore(Geometry::box(world).without(Geometry::area(water)).shape());
}

/// Ranges of peaks, and round each node a little of its own kind of ground.
std::vector<Sketch> sketchesOf(const Scenario& scenario, const Atlas& atlas,
                               const std::vector<Geometry>& taken, const Bounds& world) {
    std::vector<Sketch> sketches;
    const Geometry land = Geometry::soundArea(atlas.sea.land);
    int dart = 0;
    const auto tryAt = [&](Point at, Terrain terrain, double size) {
        const auto crowds = [&](const Sketch& other) {
            return std::abs(other.mark.at.x - at.x) < 18 * size
                   && std::abs(other.mark.at.y - at.y) < 13 * size;
        };
        if (std::ranges::none_of(sketches, crowds) && land.meets(Geometry::dots({at}))
            && std::ranges::none_of(taken, [box = Geometry::box(Bounds{at, at}.grown(11 * size))](
                                               const Geometry& each) { return each.meets(box); }))
            sketches.push_back({{at, jitter(++dart, 3)}, terrain, size});
    };
    for (const Line& range : scenario.backdrop.hills)
        for (const Point along : natural(range, atlas.projection, world))
            if (sketches.size() < 1500)
                tryAt(along + jitterPoint(++dart, 1) * 34, Terrain::Mountains, 1.45);
    for (const PlaceId place : scenario.places.ids()) {
        const Terrain terrain =
            scenario[place].terrain == Terrain::Town || scenario[place].terrain == Terrain::River
                ? Terrain::Open
                : scenario[place].terrain;
        for (int i = 0; i < (terrain == Terrain::Open ? 6 : 22); ++i)
            tryAt(atlas.regions[place].label + jitterPoint(++dart, 2) * 85, terrain, 0.95);
    }
    std::ranges::sort(sketches, {}, [](const Sketch& sketch) { return sketch.mark.at.y; });
    return sketches;
}

} // namespace

Atlas drawCountry(const Scenario& scenario, const Projection& projection) {
    Atlas atlas;
    atlas.projection = projection;
    const Sites sites = sitesOf(scenario, projection);
    std::vector<Geometry> plots;
    std::vector<Geometry> ways;
    for (const Point site : sites) {
        atlas.regions.push_back(nodeAt(site));
        plots.push_back(Geometry::box(
            {site - Point{42, 50}, site + Point{42, 50}})); // with its marker and its name
    }
    for (const Link& link : scenario.links) {
        atlas.roads.push_back({link, roadBetween(sites[link.first], sites[link.second], link)});
        ways.push_back(Geometry::path(atlas.roads.back().line));
    }
    for (const Backdrop::Caption& caption : scenario.backdrop.captions)
        plots.push_back(Geometry::box(
            {projection(caption.at) - Point{50, 10}, projection(caption.at) + Point{50, 10}}));
    const Bounds settled = boundsOf(sites).grown(30);
    const Bounds world =
        settled.grown(1.5 * std::max({settled.width(), settled.height(), 4 * kRegionSpan}));
    atlas.sea = seaOf(scenario, projection, world);
    atlas.ornaments = placeOrnaments({Geometry::unionOf(plots), Geometry::unionOf(ways)}, settled);
    for (const Line& river : scenario.backdrop.rivers) {
        atlas.rivers.push_back(natural(river, projection, world));
        ways.push_back(Geometry::path(atlas.rivers.back()));
    }
    plots.push_back(Geometry::box(atlas.ornaments.compass));
    atlas.sketches =
        sketchesOf(scenario, atlas, {Geometry::unionOf(plots), Geometry::unionOf(ways)}, world);
    return atlas;
}

Line wayAlong(const Atlas& atlas, const std::vector<PlaceId>& route) {
    Line way;
    for (std::size_t i = 1; i < route.size(); ++i) {
        Line leg{atlas.regions[route[i - 1]].label, atlas.regions[route[i]].label};
        for (const auto& [places, line] : atlas.roads) {
            if (places == Link{route[i - 1], route[i]}) leg = line;
            if (places == Link{route[i], route[i - 1]}) leg.assign(line.rbegin(), line.rend());
        }
        way.insert(way.end(), leg.begin(), leg.end());
    }
    if (way.empty()) return way;
    const double length = lengthOf(way);
    const double clear = std::min(kNodeRadius + 3, length / 3);
    Line trimmed;
    for (int step = 0; step <= 40; ++step)
        trimmed.push_back(pointAlong(way, clear + (length - 2 * clear) * step / 40));
    return trimmed;
}

} // namespace albilande
