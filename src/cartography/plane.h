#pragma once

#include "core/geometry.h"

#include <cmath>
#include <limits>

namespace albilande {

/// How wide a typical region is in the atlas. A unit is then about a pixel at the usual zoom.
inline constexpr double kRegionSpan = 150;
inline constexpr double kEndless = std::numeric_limits<double>::infinity();

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
constexpr Point between(Point a, Point b, double share = 0.5) {
    return a + (b - a) * share;
}
inline double distance(Point a, Point b) {
    return std::sqrt(dot(a - b, a - b));
}
inline Point heading(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// An upright rectangle, which starts with nothing in it.
struct Bounds {
    Point low{kEndless, kEndless};
    Point high{-kEndless, -kEndless};

    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    Point centre() const { return between(low, high); }
    Bounds grown(double by) const { return {low - Point{by, by}, high + Point{by, by}}; }
    bool contains(Point point) const { return meets({point, point}); }
    bool meets(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y
               && other.low.y <= high.y;
    }
    void include(Point point);
};

Bounds boundsOf(const Line& line);
Bounds boundsOf(const Shape& shape);
double lengthOf(const Line& line);
double areaOf(const Line& ring);
/// Its sign tells which way round the ring goes.
double signedAreaOf(const Line& ring);
bool encloses(const Line& ring, Point point);
bool contains(const Shape& shape, Point point);
Point nearestOnOutline(const Shape& shape, Point point);
bool isNearOutline(const Shape& shape, Point point, double reach);
/// The point that lies `length` from the start of the line, or else its end.
Point pointAlong(const Line& line, double length);
/// The same line with no segment longer than `step`.
Line densified(const Line& line, double step);
/// The line with its corners rounded off, and its ends where they were.
Line smoothed(Line line);

/// The shape with every point passed through `move`.
Shape moved(Shape shape, const auto& move) {
    for (Polygon& polygon : shape)
        for (Line& ring : polygon)
            for (Point& point : ring) point = move(point);
    return shape;
}

/// Calls `visit` with the two ends of each segment of each ring.
void forEachEdge(const Shape& shape, const auto& visit) {
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon)
            for (std::size_t i = 1; i < ring.size(); ++i) visit(ring[i - 1], ring[i]);
}

} // namespace albilande
