#include "cartography/plane.h"

#include <algorithm>
#include <tuple>

namespace albilande {
namespace {

Point nearestOnEdge(Point a, Point b, Point point) {
    const double share = dot(point - a, b - a) / std::max(dot(b - a, b - a), 1e-12);
    return between(a, b, std::clamp(share, 0.0, 1.0));
}

} // namespace

void Bounds::include(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Bounds boundsOf(const Line& line) {
    Bounds bounds;
    for (const Point point : line) bounds.include(point);
    return bounds;
}

Bounds boundsOf(const Shape& shape) {
    Bounds bounds;
    forEachEdge(shape, [&](Point from, Point) { bounds.include(from); });
    return bounds;
}

double lengthOf(const Line& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
    return length;
}

double signedAreaOf(const Line& ring) {
    double twice = 0;
    for (std::size_t i = 1; i < ring.size(); ++i)
        twice += (ring[i].x - ring[i - 1].x) * (ring[i].y + ring[i - 1].y);
    return twice / 2;
}

double areaOf(const Line& ring) {
    return std::abs(signedAreaOf(ring));
}

bool encloses(const Line& ring, Point point) {
    bool inside = false;
    for (std::size_t i = 1; i < ring.size(); ++i)
        if (const Point a = ring[i - 1], b = ring[i];
            (a.y > point.y) != (b.y > point.y)
            && point.x < between(a, b, (point.y - a.y) / (b.y - a.y)).x)
            inside = !inside;
    return inside;
}

bool contains(const Shape& shape, Point point) {
    bool inside = false;
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon) inside = inside != encloses(ring, point);
    return inside;
}

Point nearestOnOutline(const Shape& shape, Point point) {
    Point nearest = point;
    double least = kEndless;
    forEachEdge(shape, [&](Point a, Point b) {
        const Point foot = nearestOnEdge(a, b, point);
        if (const double squared = dot(foot - point, foot - point); squared < least) {
            least = squared;
            nearest = foot;
        }
    });
    return nearest;
}

bool isNearOutline(const Shape& shape, Point point, double reach) {
    const auto isNear = [&](Point a, Point b) {
        return std::min(a.x, b.x) <= point.x + reach && std::max(a.x, b.x) >= point.x - reach
               && distance(point, nearestOnEdge(a, b, point)) < reach;
    };
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon)
            if (std::ranges::adjacent_find(ring, isNear) != ring.end()) return true;
    return false;
}

Point pointAlong(const Line& line, double length) {
    if (length <= 0) return line.front();
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double step = distance(line[i - 1], line[i]);
        if (length < step) return between(line[i - 1], line[i], length / step);
        length -= step;
    }
    return line.back();
}

Line densified(const Line& line, double step) {
    Line dense{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double pieces = std::ceil(distance(line[i - 1], line[i]) / step);
        // To the last digit the same in either direction, so that neighbours still share points.
        for (int piece = 1; piece < pieces; ++piece)
            dense.push_back(std::tie(line[i - 1].x, line[i - 1].y) < std::tie(line[i].x, line[i].y)
                                ? between(line[i - 1], line[i], piece / pieces)
                                : between(line[i], line[i - 1], (pieces - piece) / pieces));
        dense.push_back(line[i]);
    }
    return dense;
}

Line smoothed(Line line) {
    // Chaikin's corner cutting.
    for (int pass = 0; pass < 3; ++pass) {
        Line cut{line.front()};
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            cut.push_back(between(line[i], line[i - 1], i == 1 ? 0.5 : 0.25));
            cut.push_back(between(line[i], line[i + 1], i + 2 == line.size() ? 0.5 : 0.25));
        }
        cut.push_back(line.back());
        line = std::move(cut);
    }
    return line;
}

} // namespace albilande
