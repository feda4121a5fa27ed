#pragma once

#include <QPainterPath>
#include <QTransform>

// Short ways to write small drawings.

namespace albilande {

inline QPainterPath through(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

inline QPainterPath closed(const QList<QPointF>& corners) {
    QPainterPath path = through(corners);
    path.closeSubpath();
    return path;
}

inline QPainterPath boxAt(const QRectF& box) {
    QPainterPath path;
    path.addRect(box);
    return path;
}

/// Puts the origin in the middle of a box, which is then `width` units wide.
inline QTransform gridOn(const QRectF& box, double width) {
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(box.width() / width, box.width() / width);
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
