#pragma once

#include "cartography/plane.h"

#include <QPainterPath>
#include <QPolygonF>
#include <QRectF>

namespace albilande {

/// Which part of the atlas is shown, and how large.
struct Viewport {
    QSizeF size;      ///< in device-independent pixels
    Point centre;     ///< the point of the atlas in the middle
    double scale = 1; ///< pixels to a unit of the atlas

    static Viewport fitting(const Bounds& bounds, QSizeF size);

    QPointF toScreen(Point point) const;
    QRectF toScreen(const Bounds& bounds) const;
    QPolygonF toScreen(const Line& line) const;
    QPainterPath toScreen(const Shape& shape) const;
    Point toAtlas(QPointF position) const;

    QRectF rect() const { return {QPointF(), size}; }
    bool shows(const Bounds& bounds) const;
    /// How heavy lines and symbols are: about 1, and growing more slowly than the land does.
    double weight() const;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

} // namespace albilande
