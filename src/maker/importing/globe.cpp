#include "maker/importing/globe.h"

#include "maker/adjacency.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>

namespace albilande {

namespace {

constexpr double kRadiansInDegree = std::numbers::pi / 180;

/// An edge from 178 to -178 goes the short way, unless the ring is round a pole or the whole world.
void unwrapRing(Line& ring) {
    Line unwrapped = ring;
    double turns = 0;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        if (const double jump = ring[i].x - ring[i - 1].x; std::abs(jump) > 240)
            turns -= std::copysign(360, jump);
        unwrapped[i].x += turns;
    }
    if (turns == 0 && areaOf(unwrapped) > 0) ring = std::move(unwrapped);
}

/// The longitude opposite the widest ocean; none if no ocean is wide, as on a map of the world.
std::optional<double> middleLongitudeOf(const Outlines& shapes) {
    constexpr int kDegrees = 360;
    std::array<bool, kDegrees> land{};
    const auto landAt = [&](int degree) -> bool& {
        return land[static_cast<std::size_t>((degree % kDegrees + kDegrees) % kDegrees)];
    };
    for (const Shape& shape : shapes)
        for (const Polygon& part : shape) {
            const Bounds bounds = boundsOf(part.front());
            for (auto degree = static_cast<int>(std::floor(bounds.low.x)); degree < bounds.high.x;
                 ++degree)
                landAt(degree) = true;
        }
    int widest = 0;
    double middle = 0;
    for (int degree = 0, run = 0; degree < 2 * kDegrees; ++degree) {
        run = landAt(degree) ? 0 : run + 1;
        if (run > widest) middle = degree + 1 - run / 2.0 + 180;
        widest = std::max(widest, run);
    }
    return widest < 60 ? std::nullopt : std::optional(std::remainder(middle, kDegrees));
}

/// Lambert's, which keeps areas and, near its middle, shapes.
Point azimuthal(Point at, double latitude) {
    const double nearness =
        std::sin(latitude) * std::sin(at.y) + std::cos(latitude) * std::cos(at.y) * std::cos(at.x);
    return Point{std::cos(at.y) * std::sin(at.x),
                 std::sin(latitude) * std::cos(at.y) * std::cos(at.x)
                     - std::cos(latitude) * std::sin(at.y)}
           * std::sqrt(2 / std::max(0.01, 1 + nearness));
}

/// It takes radians, with longitudes from the middle of the map.
std::function<Point(Point)> projectionToSuit(const Bounds& shown) {
    const double latitude = shown.centre().y * kRadiansInDegree;
    if (shown.width() > 300 && (shown.low.y > 45 || shown.high.y < -45))
        return
            [=](Point at) { return azimuthal(at, std::copysign(std::numbers::pi / 2, latitude)); };
    if (shown.width() > 200 && shown.height() > 90) // Kavrayskiy's seventh
        return [](Point at) {
            return Point{1.5 * at.x * std::sqrt(1.0 / 3 - std::pow(at.y / std::numbers::pi, 2)),
                         -at.y};
        };
    // The meridians of a wide land would fan out until its ends lay on their sides.
    if (shown.width() > 120 || shown.width() * std::abs(std::sin(latitude)) > 50)
        return [=](Point at) { return Point{at.x * std::cos(latitude), -at.y}; };
    return [=](Point at) { return azimuthal(at, latitude); };
}

} // namespace

void joinAcrossDateLine(Outlines& shapes) {
    for (Shape& shape : shapes)
        for (Polygon& part : shape) std::ranges::for_each(part, unwrapRing);
    const auto middle = middleLongitudeOf(shapes);
    if (!middle) return;
    for (Shape& shape : shapes)
        for (Polygon& part : shape)
            for (Line& ring : part) {
                const double shift = 360 * std::round((*middle - boundsOf(ring).centre().x) / 360);
                for (Point& point : ring) point.x += shift;
            }
}

void projectFromGlobe(Outlines& shapes, const Bounds& shown) {
    const auto project = projectionToSuit(shown);
    const double step = spanOf(shapes) / 8;
    for (Shape& shape : shapes) {
        // Long edges are cut first, or a neighbour's corner would part from them as they bend.
        for (Polygon& polygon : shape)
            for (Line& ring : polygon) ring = densified(ring, std::max(step, lengthOf(ring) / 500));
        shape = moved(std::move(shape), [&](Point at) {
            return project(Point{at.x - shown.centre().x, at.y} * kRadiansInDegree);
        });
    }
}

} // namespace albilande
