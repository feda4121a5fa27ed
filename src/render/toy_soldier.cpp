#include "render/toy_soldier.h"

#include "render/canvas.h"
#include "render/fonts.h"
#include "render/paths.h"
#include "render/shield.h"
#include "render/stamp.h"
#include "render/toy_parts.h"
#include "rules/traits.h"

namespace albilande {

namespace {

constexpr QRectF kMarkerReach(-33, -kMarkerHeight - 2, 76, kMarkerHeight + 18);

void letterOn(QPainter& painter, const QString& text, QPointF middle, const QColor& colour) {
    QPainterPath letters;
    letters.addText(0, 0, bodyFont(11, QFont::Bold), text);
    painter.fillPath(letters.translated(middle - letters.boundingRect().center()), colour);
}

bool isBattered(const Scenario& scenario, const ArmyMarker& marker) {
    return marker.count > 0 && scenario.rulebook && armyCounterHarms(*scenario.rulebook);
}

void paintSoldiers(QPainter& painter, const std::array<Look::Soldier, 2>& soldiers,
                   const QColor& coat, bool battered) {
    painter.save();
    painter.translate(-8, 0);
    paintSoldier(painter, soldiers[0], coat);
    Look::Soldier second = soldiers[1];
    if (battered) second.weapon = Look::Soldier::Weapon::None;
    painter.translate(battered ? -2 : 19, 2);
    painter.rotate(battered ? 82 : 0);
    paintSoldier(painter, second, coat);
    painter.restore();
}

/// With the middle of its base on the origin.
void drawMarker(QPainter& painter, const Scenario& scenario, const QString& number,
                const ArmyMarker& marker) {
    const Look& look = lookOf(scenario);
    const QColor coat = colourOf(scenario[marker.faction]);
    const bool battered = isBattered(scenario, marker);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath base;
    base.addEllipse({0, 0}, 25, 8);
    painter.fillPath(base.translated(3, 5), QColor(0, 0, 0, 60));
    paintTurned(painter, base.translated(0, 3), kBeech.darker(120));
    paintTurned(painter, base, kBeech);

    const std::optional<Folk> folk = scenario[marker.faction].folk;
    const Look::Piece piece = folk ? Look::Piece::Soldiers : look.piece;
    const QPointF top(-20, piece == Look::Piece::Tank ? -52 : -kMarkerHeight);
    painter.strokePath(through({{-20, 0}, top}), roundPen(kToyOutline, 1.6));
    painter.setBrush(coat);
    painter.drawPath(closed({{0, 0}, {23, 0}, {18.5, 7}, {23, 14}, {0, 14}}).translated(top));
    letterOn(painter, number, top + QPointF(9.5, 7), isPale(coat) ? kToyOutline : kToyWhite);
    if (piece == Look::Piece::Soldiers) {
        paintSoldiers(painter, folk ? look.figures.at(*folk) : look.soldiers, coat, battered);
    } else {
        painter.save();
        painter.scale(indexOf(marker.faction) % 2 == 0 ? 1 : -1, 1); // so that two sides face
        (piece == Look::Piece::Tank ? paintTank : paintWalker)(painter, coat);
        if (battered) paintSmoke(painter);
        painter.restore();
    }
    paintShield(painter, {-31, -9, 16, 19}, scenario, marker.faction);
    if (marker.count != 0) {
        const QString count = battered ? QChar(0x2212) + QString::number(marker.count)
                                       : QString::number(marker.count);
        const double width = std::clamp(7.0 * static_cast<double>(count.size()) + 7, 16.0, 52.0);
        if (piece != Look::Piece::Soldiers) painter.translate(2, -20);
        painter.setPen(roundPen(kToyWhite, 1.2));
        painter.setBrush(battered ? QColor(0xB3261E) : kToyOutline);
        painter.drawPath(roundedBox(14.5 - width / 2, -33, width, 14, 7));
        letterOn(painter, count, {14.5, -26}, Qt::white);
    }
}

void stampMarker(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 const QString& number, const ArmyMarker& marker) {
    const std::optional<Folk> folk = scenario[marker.faction].folk;
    const QString key = QString("marker %1 %2 %3 %4 %5 ")
                            .arg(number)
                            .arg(marker.count)
                            .arg(isBattered(scenario, marker))
                            .arg(indexOf(marker.faction))
                            .arg(folk ? static_cast<int>(*folk) : -1)
                        + armsKeyOf(scenario, marker.faction);
    stamp(painter, {foot + kMarkerReach.topLeft() * size, kMarkerReach.size() * size}, key,
          [&](QPainter& on) {
              on.translate(foot);
              on.scale(size, size);
              drawMarker(on, scenario, number, marker);
          });
}

} // namespace

int numberOf(const Scenario& scenario, ArmyId army) {
    return 1 + static_cast<int>(ordinalOf(scenario, army));
}

void paintMarker(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 ArmyId army, const ArmyMarker& marker) {
    stampMarker(painter, foot, size, scenario, QString::number(numberOf(scenario, army)), marker);
}

void paintMuster(QPainter& painter, QPointF foot, double size, const Scenario& scenario,
                 FactionId faction) {
    stampMarker(painter, foot, size, scenario, {}, {faction});
}

} // namespace albilande
