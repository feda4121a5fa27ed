#include "ui/armies/colours.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/map_style.h"
#include "render/paths.h"
#include "render/shield.h"

#include <QPainterPath>

namespace albilande {

namespace {

const QColor kBullion(0xD9B24C);
constexpr qsizetype kMostScrolls = 10;

QPainterPath clothIn(const QRectF& box) {
    const QPointF along(box.width() / 3, 0);
    const QPointF wave(0, 11);
    QPainterPath cloth(box.topLeft());
    cloth.cubicTo(box.topLeft() + along - wave, box.topRight() - along + wave, box.topRight());
    cloth.lineTo(box.bottomRight());
    cloth.cubicTo(box.bottomRight() - along + wave, box.bottomLeft() + along - wave,
                  box.bottomLeft());
    cloth.closeSubpath();
    return cloth;
}

void paintScroll(QPainter& painter, const QRectF& box, const QString& honour) {
    const QPointF notch(5, 0);
    const double middle = box.center().y();
    painter.setPen(QPen(kBullion.darker(170), 0.8));
    painter.setBrush(QColor(0xFBF0CE));
    painter.drawPolygon(
        QPolygonF({box.topLeft(), box.topRight(), QPointF(box.right(), middle) - notch,
                   box.bottomRight(), box.bottomLeft(), QPointF(box.left(), middle) + notch}));
    Lettering{headingFont(12), QColor(0x2B2015)}.line(painter, box.adjusted(7, 1, -7, 0), honour,
                                                      Qt::AlignHCenter);
}

} // namespace

void paintColours(QPainter& painter, const QRectF& box, const Scenario& scenario, FactionId faction,
                  const QStringList& honours) {
    const QRectF flag = box.adjusted(9, 22, -4, -16);
    const QColor dye = colourOf(scenario[faction]);
    QLinearGradient folds(flag.topLeft(), flag.topRight());
    folds.setStops({{0, dye.darker(115)},
                    {0.25, blend(dye, Qt::white, 0.14)},
                    {0.72, dye.darker(122)},
                    {1, dye}});
    const QPainterPath cloth = clothIn(flag);
    painter.strokePath(cloth, QPen(kBullion, 5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.fillPath(cloth, folds);

    const QPointF tip(box.left() + 6.5, box.top());
    painter.fillRect(QRectF(tip + QPointF(-2.5, 14), QSizeF(5, box.height() - 14)),
                     QColor(0x7A5630));
    painter.fillPath(
        through({tip, tip + QPointF(5, 11), tip + QPointF(0, 18), tip + QPointF(-5, 11)}),
        kBullion);

    const QPointF centre = flag.center();
    paintShield(painter, {centre - QPointF(28, 34), QSizeF(56, 68)}, scenario, faction);
    const qsizetype shown = std::min(honours.size(), kMostScrolls);
    const QSizeF scroll(flag.width() / 2 - 42, 17);
    constexpr double kPitch = 21;
    const qsizetype rows = (shown + 1) / 2;
    const double top = centre.y() - (kPitch * static_cast<double>(rows) - 4) / 2;
    for (qsizetype i = 0; i < shown; ++i) {
        const qsizetype row = i / 2;
        const double left = i % 2 == 0 ? flag.left() + 9 : centre.x() + 33;
        paintScroll(painter, {QPointF(left, top + kPitch * static_cast<double>(row)), scroll},
                    honours[honours.size() - shown + i]);
    }
}

} // namespace albilande
