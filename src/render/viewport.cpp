#include "render/viewport.h"

#include <algorithm>
#include <cmath>

namespace albilande {

Viewport Viewport::fitting(const Bounds& bounds, QSizeF size) {
    const QSizeF room = size.expandedTo({1, 1});
    return {size, bounds.centre(),
            std::min(room.width() / bounds.width(), room.height() / bounds.height())};
}

QPointF Viewport::toScreen(Point point) const {
    const auto [x, y] = (point - centre) * scale;
    return {x + size.width() / 2, y + size.height() / 2};
}

QRectF Viewport::toScreen(const Bounds& bounds) const {
    return {toScreen(bounds.low), toScreen(bounds.high)};
}

QPolygonF Viewport::toScreen(const Line& line) const {
    QPolygonF polygon;
    polygon.reserve(std::ssize(line));
    for (const Point point : line) polygon.append(toScreen(point));
    return polygon;
}

QPainterPath Viewport::toScreen(const Shape& shape) const {
    QPainterPath path;
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon) path.addPolygon(toScreen(ring));
    return path;
}

Point Viewport::toAtlas(QPointF position) const {
    const QPointF offset = (position - rect().center()) / scale;
    return centre + Point{offset.x(), offset.y()};
}

bool Viewport::shows(const Bounds& bounds) const {
    constexpr double kWidestPen = 12;
    return bounds.grown(kWidestPen / scale).meets({toAtlas({}), toAtlas(rect().bottomRight())});
}

double Viewport::weight() const {
    return std::clamp(std::sqrt(scale), 0.45, 1.7);
}

} // namespace albilande
