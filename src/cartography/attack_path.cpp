#include "cartography/attack_path.h"

#include "cartography/country.h"

#include <algorithm>
#include <queue>

namespace albilande {
namespace {

/// How near an arrow comes to the middle of a label.
constexpr double kLabelClearance = 36;

Point shortOf(Point label, Point from) {
    const double apart = std::max(distance(label, from), 1.0);
    return between(label, from, std::min(kLabelClearance / apart, 0.6));
}

Line arc(Point from, Point to) {
    const Point along = to - from;
    const Point bend = between(from, to) + Point{along.y, -along.x} * 0.25;
    return smoothed({shortOf(from, bend), bend, shortOf(to, bend)});
}

Line march(const Atlas& atlas, PlaceId origin, PlaceId target) {
    const Point from = atlas.regions[origin].label;
    const Point to = atlas.regions[target].label;
    const auto joins = [&](const auto& way) {
        return way.places == Link{origin, target} || way.places == Link{target, origin};
    };

    Line gate;
    for (const Border& border : atlas.borders)
        if (joins(border) && lengthOf(border.line) > lengthOf(gate)) gate = border.line;
    if (!gate.empty()) {
        const Point middle = pointAlong(gate, lengthOf(gate) / 2);
        return smoothed({shortOf(from, middle), middle, shortOf(to, middle)});
    }

    const auto crossing = std::ranges::find_if(atlas.crossings, joins);
    if (crossing == atlas.crossings.end()) return arc(from, to);
    gate = crossing->line;
    if (crossing->places.first != origin) std::ranges::reverse(gate);
    return smoothed({between(gate.front(), from, 0.15), gate.front(), gate.back(),
                     between(gate.back(), to, 0.35)});
}

/// The cheapest known way to a buoy, on one leg of a voyage.
struct Wake {
    double cost = kEndless;
    std::optional<std::size_t> previous{}; ///< none where the leg began
};
using Leg = std::vector<Wake>;

/// Dijkstra's search, from every buoy that already has a cost.
void spreadOver(const std::vector<Buoy>& buoys, Leg& leg) {
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (std::size_t i = 0; i < leg.size(); ++i)
        if (leg[i].cost < kEndless) queue.emplace(leg[i].cost, i);
    while (!queue.empty()) {
        const auto [cost, here] = queue.top();
        queue.pop();
        if (cost > leg[here].cost) continue;
        for (const std::size_t next : buoys[here].lanes) {
            const double total = cost + distance(buoys[here].at, buoys[next].at);
            if (total >= leg[next].cost) continue;
            leg[next] = {total, here};
            queue.emplace(total, next);
        }
    }
}

/// For an island this is inland, and so favours no side.
Point middleOfShore(const Atlas& atlas, PlaceId place) {
    Point sum;
    int count = 0;
    for (const Buoy& buoy : atlas.sea.buoys) {
        if (buoy.place != place) continue;
        sum = sum + buoy.at;
        ++count;
    }
    return sum * (1.0 / std::max(count, 1));
}

/// The wakes that reach a region's shore, with `toll` added for each unit from its middle.
Leg callingAt(const Atlas& atlas, PlaceId place, const Leg& before, double toll) {
    const Point middle = middleOfShore(atlas, place);
    Leg leg(before.size());
    for (std::size_t i = 0; i < leg.size(); ++i)
        if (const Buoy& buoy = atlas.sea.buoys[i]; buoy.place == place)
            leg[i].cost = before[i].cost + toll * distance(buoy.at, middle);
    return leg;
}

std::optional<Line> sail(const Atlas& atlas, const Approach& approach) {
    // Without a toll a fleet would leave and land at the very corners of the two shores.
    constexpr double kHarbourToll = 3;
    const std::vector<Buoy>& buoys = atlas.sea.buoys;
    const auto isAfloat = [](const Leg& leg) {
        return std::ranges::any_of(leg, [](const Wake& wake) { return wake.cost < kEndless; });
    };

    std::vector<Leg> legs;
    Leg leg = callingAt(atlas, approach.origin(), Leg(buoys.size(), {0}), kHarbourToll);
    for (const PlaceId place : approach.route | std::views::drop(1)) {
        spreadOver(buoys, leg);
        const bool last = place == approach.target();
        Leg next = callingAt(atlas, place, leg, last ? kHarbourToll : 0);
        if (!last && !isAfloat(next)) continue; // its shore is up an inlet too narrow for buoys
        legs.push_back(std::exchange(leg, std::move(next)));
    }
    if (!isAfloat(leg)) return std::nullopt;

    auto here =
        static_cast<std::size_t>(std::ranges::min_element(leg, {}, &Wake::cost) - leg.begin());
    Line attackPath{buoys[here].landing, buoys[here].at};
    for (const Leg& earlier : legs | std::views::reverse)
        while (earlier[here].previous) {
            here = *earlier[here].previous;
            attackPath.push_back(buoys[here].at);
        }
    attackPath.push_back(buoys[here].landing);
    std::ranges::reverse(attackPath);
    // Short segments keep the rounding of corners from cutting across a cape.
    return smoothed(densified(attackPath, 45));
}

} // namespace

Line attackPathOf(const Atlas& atlas, const Approach& approach) {
    if (approach.route.size() < 2) return {};
    if (!atlas.roads.empty()) return wayAlong(atlas, approach.route);
    if (!approach.byFleet) return march(atlas, approach.origin(), approach.target());
    return sail(atlas, approach)
        .value_or(
            arc(atlas.regions[approach.origin()].label, atlas.regions[approach.target()].label));
}

} // namespace albilande
