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

/// One of a few signs of the sort that a reed presses into clay, about 12 across.
inline QPainterPath wedges(int sign) {
    const QPainterPath upright = closed({{-2.2, -5}, {2.2, -5}, {0.5, -2}, {0, 5}, {-0.5, -2}});
    const QPainterPath lying = QTransform().rotate(-90).map(upright);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const int kind = sign * 7 % 5;
    if (kind < 3) path.addPath(upright.translated(4, 0));
    if (kind == 0) path.addPath(upright.translated(-1, 0));
    if (kind == 1 || kind == 3) path.addPath(lying.translated(-1, 0));
    if (kind == 2 || kind == 4)
        for (const double y : {-2.4, 2.4}) path.addPath(lying.translated(-1, y));
    return path;
}

} // namespace albilande
