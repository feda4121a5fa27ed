#pragma once

#include <QPainterPath>

// Short ways to write small drawings.

namespace albilande {

inline QPainterPath through(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

inline QPainterPath bowed(QPointF from, QPointF bend, QPointF to) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    return path;
}

inline QPainterPath circle(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

} // namespace albilande
