#include "render/toy_soldier.h"

#include "render/canvas.h"
#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"
#include "render/stamp.h"
#include "rules/traits.h"

namespace albilande {

namespace {

constexpr QRectF kMarkerReach(-33, -kMarkerHeight - 2, 76, kMarkerHeight + 18);
const QColor kToyOutline(0x2A1D12);
const QColor kBeech(0xD9A866);
const QColor kToyWhite(0xFBF6E8);

QPainterPath roundedBox(double x, double y, double width, double height, double radius) {
    QPainterPath path;
    path.addRoundedRect(x, y, width, height, radius, radius);
    return path;
}

/// Shaded as if it had been turned on a lathe, and varnished.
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

/// With his feet on the origin, 48 units tall.
void paintSoldier(QPainter& painter, const QColor& coat) {
    for (const double left : {-4.8, 0.2}) {
        paintTurned(painter, roundedBox(left, -15, 4.6, 14, 1), kToyWhite);
        paintTurned(painter, roundedBox(left - 0.2, -4.5, 5, 4.5, 1.2), 0x33302C);
    }
    for (const double left : {-9.6, 5.8}) {
        painter.fillPath(circle({left + 1.9, -14.4}, 1.9), kBeech);
        paintTurned(painter, roundedBox(left, -28, 3.8, 13, 1.9), coat);
    }
    paintTurned(painter, roundedBox(-6, -29, 12, 16, 3), coat);
    for (const double lean : {-1.0, 1.0})
        painter.strokePath(through({{4.2 * lean, -27.6}, {-4.4 * lean, -16.5}}),
                           flatPen(kToyWhite, 1.4));
    painter.fillRect(QRectF(-5.7, -16.8, 11.4, 1.9), kToyOutline);
    paintTurned(painter, circle({0, -33.4}, 5.2), 0xF0CB9A);
    for (const double side : {-1.0, 1.0}) {
        painter.fillPath(circle({1.9 * side, -34}, 0.65), kToyOutline);
        painter.fillPath(circle({2.9 * side, -31.7}, 1.15), QColor(0xE2715A));
    }
    paintTurned(painter, roundedBox(-5.2, -48, 10.4, 11.8, 3), 0x33302C);
    painter.fillRect(QRectF(-5, -38.6, 10, 1.5), QColor(0xE3B53C));
    painter.fillPath(circle({0, -43}, 1.7), coat.lighter(130));
}

void letterOn(QPainter& painter, const QString& text, QPointF middle, const QColor& colour) {
    QPainterPath letters;
    letters.addText(0, 0, bodyFont(11, QFont::Bold), text);
    painter.fillPath(letters.translated(middle - letters.boundingRect().center()), colour);
}

bool isBattered(const Scenario& scenario, const Marker& marker) {
    return marker.count > 0 && scenario.rulebook && armyCounterHarms(*scenario.rulebook);
}

/// With the middle of its base on the origin.
void drawMarker(QPainter& painter, const Scenario& scenario, ArmyId army, const Marker& marker) {
    const QColor coat = colourOf(scenario[marker.faction]);
    const bool battered = isBattered(scenario, marker);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath base;
    base.addEllipse({0, 0}, 25, 8);
    painter.fillPath(base.translated(3, 5), QColor(0, 0, 0, 60));
    paintTurned(painter, base.translated(0, 3), kBeech.darker(120));
    paintTurned(painter, base, kBeech);

    painter.strokePath(through({{-20, 0}, {-20, -kMarkerHeight}}), roundPen(kToyOutline, 1.6));
    painter.setBrush(coat);
    painter.drawPath(
        through({{-20, -64}, {3, -64}, {-1.5, -57}, {3, -50}, {-20, -50}, {-20, -64}}));
    letterOn(painter, QString::number(numberOf(scenario, army)), {-10.5, -57},
             qGray(coat.rgb()) > 145 ? kToyOutline : kToyWhite);
    for (const bool second : {false, true}) {
        painter.save();
        painter.translate(second && battered ? QPointF(-10, 2)
                                             : QPointF(second ? 11 : -8, second ? 2 : 0));
        painter.rotate(second && battered ? 82 : 0);
        paintSoldier(painter, coat);
        painter.restore();
    }
    paintShield(painter, {-31, -9, 16, 19}, scenario, marker.faction);
    if (marker.count != 0) {
        const QString count = battered ? QChar(0x2212) + QString::number(marker.count)
                                       : QString::number(marker.count);
        const double width = std::clamp(7.0 * static_cast<double>(count.size()) + 7, 16.0, 52.0);
        painter.setPen(roundPen(kToyWhite, 1.2));
        painter.setBrush(battered ? QColor(0xB3261E) : kToyOutline);
        painter.drawPath(roundedBox(14.5 - width / 2, -33, width, 14, 7));
        letterOn(painter, count, {14.5, -26}, Qt::white);
    }
}

} // namespace

int numberOf(const Scenario& scenario, ArmyId army) {
    return 1 + static_cast<int>(ordinalOf(scenario, army));
}

void paintMarker(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 ArmyId army, const Marker& marker) {
    const QString key = QString("marker %1 %2 %3 ")
                            .arg(numberOf(scenario, army))
                            .arg(marker.count)
                            .arg(isBattered(scenario, marker))
                        + colourOf(scenario[marker.faction]).name()
                        + monogramOf(scenario, marker.faction);
    stamp(painter, {foot + kMarkerReach.topLeft() * size, kMarkerReach.size() * size}, key,
          [&](QPainter& on) {
              on.translate(foot);
              on.scale(size, size);
              drawMarker(on, scenario, army, marker);
          });
}

} // namespace albilande
