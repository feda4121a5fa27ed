#include "render/toy_parts.h"

#include "render/canvas.h"
#include "render/paths.h"

namespace albilande {
namespace {

/// A sawn block, lit from above.
void paintSawn(QPainter& painter, const QPainterPath& part, const QColor& paint) {
    const QRectF box = part.boundingRect();
    QLinearGradient varnish(0, box.top(), 0, box.bottom());
    varnish.setStops({{0, blend(paint, Qt::white, 0.4)}, {0.4, paint}, {1, paint.darker(135)}});
    painter.setPen(roundPen(kToyOutline, 0.8));
    painter.setBrush(varnish);
    painter.drawPath(part);
}

void paintWheel(QPainter& painter, QPointF hub, double radius) {
    paintTurned(painter, circle(hub, radius), kBeech);
    painter.fillPath(circle(hub, radius / 4), kToyOutline);
}

} // namespace

QPainterPath roundedBox(double x, double y, double width, double height, double radius) {
    QPainterPath path;
    path.addRoundedRect(x, y, width, height, radius, radius);
    return path;
}

void paintTurned(QPainter& painter, const QPainterPath& part, const QColor& paint) {
    const QRectF box = part.boundingRect();
    QLinearGradient varnish(box.left(), 0, box.right(), 0);
    varnish.setStops({{0, paint.darker(112)},
                      {0.3, blend(paint, Qt::white, 0.35)},
                      {0.55, paint},
                      {1, paint.darker(150)}});
    painter.setPen(roundPen(kToyOutline, 0.8));
    painter.setBrush(varnish);
    painter.drawPath(part);
}

void paintTank(QPainter& painter, const QColor& paint) {
    paintSawn(painter, roundedBox(6, -27.5, 21, 3.2, 1), kBeech);
    paintSawn(painter, roundedBox(24, -28.3, 4, 4.8, 1), kBeech.darker(125));
    paintSawn(painter, roundedBox(-7, -34, 8, 4, 1.5), paint);
    paintSawn(painter, closed({{-12, -20}, {-10, -31}, {6, -31}, {10, -27}, {10, -20}}), paint);
    paintSawn(painter, closed({{-23, -10}, {-21, -20}, {14, -20}, {24, -13}, {24, -10}}), paint);
    paintSawn(painter, roundedBox(-24, -11.5, 49, 13, 6.5), kToyBlack);
    for (const double x : {-17.5, -8.5, 0.5, 9.5, 18.5}) paintWheel(painter, {x, -5}, 4.2);
}

void paintWalker(QPainter& painter, const QColor& paint) {
    for (const double x : {7.0, -4.0}) {
        const QColor wood = x > 0 ? kBeech.darker(125) : kBeech;
        const QPainterPath leg = through({{x, -25}, {x - 6, -13}, {x + 1, -2}});
        painter.strokePath(leg, roundPen(kToyOutline, 6));
        painter.strokePath(leg, roundPen(wood, 4.4));
        paintSawn(painter, closed({{x - 5, 2}, {x - 3, -3}, {x + 6, -3}, {x + 10, 2}}), paint);
        paintTurned(painter, circle({x - 6, -13}, 3.2), kToySteel);
    }
    paintSawn(painter, roundedBox(-12, -48, 13, 8, 1.5), kToySteel);
    paintSawn(painter, closed({{-12, -27}, {-13, -41}, {9, -43}, {18, -35}, {15, -24}, {-7, -22}}),
              paint);
    paintSawn(painter, closed({{5, -40}, {9, -40}, {15, -34.5}, {5, -34.5}}), 0x7FE6F5);
    paintSawn(painter, roundedBox(0, -30.5, 26, 3.6, 1), kToySteel);
    paintSawn(painter, roundedBox(-3, -32.2, 15, 7, 2), kToyBlack);
    paintWheel(painter, {-3, -29.5}, 4.6);
}

void paintSmoke(QPainter& painter) {
    for (const auto& [x, y, radius] :
         {std::array{-8.0, -25.0, 4.0}, {-3.0, -31.0, 5.0}, {3.0, -28.0, 4.2}})
        paintTurned(painter, circle({x, y}, radius), 0xD8D4CC);
}

} // namespace albilande
