#pragma once

#include "render/map_style.h"
#include "render/viewport.h"

#include <QPainter>

namespace albilande {

/// A painter, with the part of the map that it shows and the colours to use. Each method sets
/// the pen, the brush and antialiasing for itself.
struct Canvas {
    QPainter& painter;
    Viewport view;
    MapStyle style;

    /// With hard edges, which is several times quicker and leaves no seam between neighbours.
    void flood(const Shape& shape, const QColor& colour) const;
    void draw(const QPainterPath& path, const QBrush& brush, const QPen& pen = Qt::NoPen) const;
    void stroke(const QPolygonF& line, const QPen& pen) const;
    void stroke(const Line& line, const QPen& pen) const;
    void stroke(const Shape& shape, const QPen& pen) const;
    /// One line of text, centred on `middle`.
    void letter(const QString& text, const QFont& font, QPointF middle, const QColor& colour,
                const QColor& halo = Qt::transparent) const;
};

QPen roundPen(const QColor& colour, double width);
/// Much quicker than a round pen on a line of many points.
QPen flatPen(const QColor& colour, double width);
/// `dash` and `gap` are in pixels.
QPen brokenPen(const QColor& colour, double width, double dash, double gap);

} // namespace albilande
