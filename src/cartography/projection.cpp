#include "cartography/projection.h"

#include <algorithm>

namespace albilande {
namespace {

std::vector<double> outlineSpans(const Scenario& scenario) {
    std::vector<double> spans;
    for (const Place& place : scenario.places) {
        if (place.shape.empty()) continue;
        const Bounds bounds = boundsOf(place.shape);
        // A region fills about two thirds of its bounds.
        spans.push_back(0.82 * std::sqrt(bounds.width()) * std::sqrt(bounds.height()));
    }
    return spans;
}

/// A region is a little wider than the way to its nearest neighbour.
std::vector<double> labelSpans(const Scenario& scenario) {
    std::vector<double> spans;
    for (const Place& place : scenario.places) {
        if (!place.at) continue;
        double nearest = kEndless;
        for (const Place& other : scenario.places)
            if (other.at && other.at != place.at)
                nearest = std::min(nearest, distance(*place.at, *other.at));
        spans.push_back(1.1 * nearest);
    }
    return spans;
}

std::optional<double> medianSpan(std::vector<double> spans) {
    std::erase_if(spans, [](double span) { return !std::isnormal(span); });
    if (spans.empty()) return std::nullopt;
    std::ranges::sort(spans);
    return spans[spans.size() / 2];
}

} // namespace

Projection projectionFor(const Scenario& scenario) {
    Bounds all;
    for (const Place& place : scenario.places) {
        if (place.at && place.shape.empty()) all.include(*place.at);
        forEachEdge(place.shape, [&](Point from, Point) { all.include(from); });
    }
    if (all.width() < 0) return {};

    auto span = medianSpan(outlineSpans(scenario));
    if (!span) span = medianSpan(labelSpans(scenario));
    // One vast or far-flung region must not make a sheet that takes minutes to fill with detail.
    const double mostSpans = 8 + 4 * std::sqrt(static_cast<double>(scenario.places.size()));
    const double leastSpan = std::max(all.width(), all.height()) / mostSpans;
    return {all.centre(), kRegionSpan / std::max(span.value_or(kRegionSpan), leastSpan)};
}

} // namespace albilande
