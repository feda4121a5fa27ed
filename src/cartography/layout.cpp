// Stress layout by stochastic gradient descent (Zheng, Pawar and Goodman): each pair of places is
// nudged in turn towards the distance that the links between them suggest.

#include "cartography/layout.h"

#include "cartography/noise.h"
#include "core/links.h"

#include <algorithm>

namespace albilande {
namespace {

constexpr double kIslandGap = 1.8 * kRegionSpan;
constexpr int kSweeps = 24;

struct Spring {
    PlaceId a;
    PlaceId b;
    float length; ///< in spans; 0 between places that only need to keep apart
};

std::vector<Spring> springsFor(const StepTable& hops) {
    std::vector<Spring> springs;
    for (const PlaceId a : hops.ids())
        for (const PlaceId b : hops.ids() | std::views::take(indexOf(a)))
            // Far places are drawn in a little, so that a chain bends like a real peninsula.
            springs.push_back({a, b, static_cast<float>(std::pow(hops[a][b], 0.95))});
    Generator generator(1);
    for (std::size_t i = springs.size(); i > 1; --i)
        std::swap(springs[i - 1], springs[generator.below(i)]);
    return springs;
}

/// Each group of linked places starts on one of its pins, or else on a spiral outside them all.
Sites startingSites(const Pins& pins, const StepTable& hops, int attempt) {
    Pins centres = pins;
    double taken = 0; // the square of the spiral's radius
    for (const PlaceId pinned : pins.ids()) {
        if (!pins[pinned]) continue;
        taken = std::max(taken, std::pow(distance(*pins[pinned], {}) + kRegionSpan, 2));
        for (const PlaceId place : pins.ids())
            if (hops[pinned][place] != 0 && !centres[place]) centres[place] = pins[pinned];
    }
    double angle = 0;
    Sites sites;
    for (const PlaceId place : pins.ids()) {
        if (!centres[place]) {
            const auto others = std::ranges::count_if(hops[place], std::identity{});
            const double room = static_cast<double>(others + 2) * kRegionSpan * kRegionSpan / 2;
            const double radius = std::sqrt(taken) + (taken > 0 ? std::sqrt(room) : 0);
            centres[place] = heading(angle += 2.39996) * radius; // the golden angle
            for (const PlaceId other : pins.ids())
                if (hops[place][other] != 0) centres[other] = centres[place];
            taken += room;
        }
        const Point scatter = jitterPoint(indexOf(place), attempt) * kRegionSpan;
        sites.push_back(pins[place].value_or(*centres[place] + scatter));
    }
    return sites;
}

/// How much too long the spring is.
double stretchOf(const Spring& spring, double apart) {
    return spring.length > 0 ? apart - spring.length * kRegionSpan
                             : std::min(0.0, apart - kIslandGap);
}

double stiffnessOf(const Spring& spring) {
    return spring.length > 0 ? 1.0 / (spring.length * spring.length) : 1.0;
}

void relax(Sites& sites, const Pins& pins, const std::vector<Spring>& springs) {
    const double longest = std::max(2.0F, std::ranges::max(springs, {}, &Spring::length).length);
    const double firstRate = longest * longest;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        const double rate = firstRate * std::pow(0.05 / firstRate, sweep / (kSweeps - 1.0));
        for (const Spring& spring : springs) {
            const double apart = std::max(distance(sites[spring.a], sites[spring.b]), 1e-6);
            const double pull = std::min(1.0, rate * stiffnessOf(spring)) / 2;
            const Point step =
                (sites[spring.b] - sites[spring.a]) * (pull * stretchOf(spring, apart) / apart);
            if (!pins[spring.a]) sites[spring.a] = sites[spring.a] + step;
            if (!pins[spring.b]) sites[spring.b] = sites[spring.b] - step;
        }
    }
}

double stressOf(const Sites& sites, const std::vector<Spring>& springs) {
    double stress = 0;
    for (const Spring& spring : springs) {
        const double stretch = stretchOf(spring, distance(sites[spring.a], sites[spring.b]));
        stress += stiffnessOf(spring) * stretch * stretch;
    }
    return stress;
}

/// Turns the map so that its length lies nearly along a screen's.
void turnToLandscape(Sites& sites) {
    const Point centre = boundsOf(sites).centre();
    Point spread;
    for (const Point site : sites) {
        const auto [x, y] = site - centre;
        spread = spread + Point{x * x - y * y, 2 * x * y};
    }
    const Point along = heading(std::atan2(spread.y, spread.x) / 2 + 0.3);
    for (Point& site : sites) site = {dot(site, along), dot(site, {-along.y, along.x})};
}

} // namespace

Sites layOut(const Pins& pins, const std::vector<Link>& links) {
    const StepTable hops = stepsBetween(neighboursAlong(links, pins.size()), /*noWay=*/0);
    const auto pinned = std::ranges::count_if(pins, [](auto pin) { return pin.has_value(); });
    Sites best = startingSites(pins, hops, 0);
    if (pinned == std::ssize(pins) || pins.size() < 2) return best;

    // A small map can settle with a fold in it, and is cheap to try again.
    const int attempts = pins.size() <= 60 ? 8 : 1;
    const auto springs = springsFor(hops);
    double leastStress = kEndless;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Sites sites = startingSites(pins, hops, attempt);
        relax(sites, pins, springs);
        if (const double stress = stressOf(sites, springs); stress < leastStress) {
            leastStress = stress;
            best = std::move(sites);
        }
    }
    if (pinned == 0) turnToLandscape(best);
    return best;
}

} // namespace albilande
