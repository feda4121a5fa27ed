#include "render/table_painter.h"

#include "battle/table_plan.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/scenery.h"
#include "text/words.h"

namespace albilande {

namespace {

constexpr double kEdgeCaption = 20;
constexpr double kShoreDepth = 0.17; ///< of a square
const QColor kWater(0x6FA3BC);

/// With a bend between each two stops, to one side and then the other.
Line meandering(const Line& stops, double swing) {
    Line line;
    for (const Point stop : stops) {
        if (!line.empty()) {
            const Point along = stop - line.back();
            swing = -swing;
            line.push_back(between(line.back(), stop) + Point{-along.y, along.x} * swing * 1.5);
        }
        line.push_back(stop);
    }
    return line;
}

double shapeOf(const TableSize& table) {
    return std::clamp(static_cast<double>(table.depth) / std::max(1, table.width), 0.3, 1.0);
}

} // namespace

TablePainter::TablePainter(const Scenario& scenario, const Briefing& briefing, const QRectF& box)
    : m_scenario(scenario), m_briefing(briefing) {
    const QSizeF room(box.width() - 2, box.height() - 2 * kEdgeCaption);
    m_table.setSize(QSizeF(1, shapeOf(briefing.game.table)).scaled(room, Qt::KeepAspectRatio));
    m_table.moveCenter(box.center());
}

double TablePainter::heightFor(const TableSize& table, double width) {
    return width * shapeOf(table) + 2 * kEdgeCaption;
}

QRectF TablePainter::square(int position) const {
    const auto [row, column] = std::div(position - 1, Battlefield::kColumns);
    return {onTable({column + 0.0, row + 0.0}), onTable({column + 1.0, row + 1.0})};
}

void TablePainter::paint(QPainter& painter, const MapStyle& style) const {
    const Battle& battle = *m_briefing.battle;
    const TablePlan plan = planOf(m_scenario, battle.field, battle.approach.byFleet);
    const Canvas canvas{painter, {}, style};
    const double unit = std::min(square(1).width(), square(1).height()) / 100;
    const QPainterPath road = curveThrough(meandering(plan.road, 0.03));
    const QPainterPath river = curveThrough(meandering(plan.river, 0.08));
    QPainterPath taken = QPainterPathStroker(flatPen(Qt::black, 20 * unit)).createStroke(road);
    taken.addPath(QPainterPathStroker(flatPen(Qt::black, 24 * unit)).createStroke(river));
    if (plan.shore) taken.addRect(QRectF(onTable({0, 1.93 - kShoreDepth}), m_table.bottomRight()));

    painter.save();
    painter.setClipRect(m_table, Qt::IntersectClip);
    painter.fillRect(m_table, blend(style.paper, QColor(0x8FAE62), 0.2));
    for (const Scenery& piece : plan.scenery)
        paintScenery(
            canvas, m_scenario[piece.card].feature,
            {onTable(piece.centre), unit, piece.turns, static_cast<int>(indexOf(piece.card))},
            taken);
    canvas.draw(river, Qt::NoBrush, flatPen(style.seaInk, 10 * unit));
    canvas.draw(river, Qt::NoBrush, flatPen(blend(style.paper, kWater, 0.6), 8 * unit));
    canvas.draw(road, Qt::NoBrush, flatPen(style.ink, 6.4 * unit));
    canvas.draw(road, Qt::NoBrush, flatPen(blend(style.paper, QColor(0xC9A66B), 0.4), 4.8 * unit));
    if (plan.shore) paintShore(painter, style);
    painter.restore();

    QPainterPath grid;
    for (const double x : {1.0, 2.0}) grid.addPolygon(QList{onTable({x, 0}), onTable({x, 2})});
    grid.addPolygon(QList{onTable({0, 1}), onTable({3, 1})});
    canvas.draw(grid, Qt::NoBrush, brokenPen(faded(style.ink, 0.45), 0.8, 3, 4));
    QPainterPath edge;
    edge.addRect(m_table);
    canvas.draw(edge, Qt::NoBrush, roundPen(style.ink, 1.6));
    paintWords(painter, style);
}

QPointF TablePainter::onTable(Point point) const {
    return m_table.topLeft()
           + QPointF(point.x / Battlefield::kColumns * m_table.width(),
                     point.y / Battlefield::kRows * m_table.height());
}

QPainterPath TablePainter::curveThrough(const Line& stops) const {
    if (stops.empty()) return {};
    const auto at = [&](std::ptrdiff_t i) {
        return onTable(stops[static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(i, 0, std::ssize(stops) - 1))]);
    };
    QPainterPath path(at(0));
    for (std::ptrdiff_t i = 1; i < std::ssize(stops); ++i)
        path.cubicTo(at(i - 1) + (at(i) - at(i - 2)) / 6, at(i) - (at(i + 1) - at(i - 1)) / 6,
                     at(i));
    return path;
}

void TablePainter::paintShore(QPainter& painter, const MapStyle& style) const {
    const Canvas canvas{painter, {}, style};
    const auto band = [&](double depth, const QColor& colour, const QPen& pen) {
        Line waterline;
        for (int i = -1; i <= 9; ++i)
            waterline.push_back({i * 3.0 / 8, 2 - depth + 0.025 * std::sin(i * 2.1)});
        QPainterPath path = curveThrough(waterline);
        path.lineTo(onTable({3.4, 2.2}));
        path.lineTo(onTable({-0.4, 2.2}));
        canvas.draw(path, colour, pen);
    };
    band(kShoreDepth + 0.08, blend(style.paper, QColor(0xE0C484), 0.5),
         brokenPen(style.ink, 0.8, 1, 3));
    band(kShoreDepth - 0.03, blend(style.paper, kWater, 0.6), flatPen(style.seaInk, 1.2));
}

void TablePainter::paintWords(QPainter& painter, const MapStyle& style) const {
    const Canvas canvas{painter, {}, style};
    const QFont font = italicFont(std::clamp(square(1).width() / 9, 10.0, 20.0));
    for (const Square& dealt : m_briefing.battle->field.squares) {
        const QRectF box = square(dealt.position);
        const QString name = QFontMetricsF(font).elidedText(Words::of(m_scenario[dealt.card].name),
                                                            Qt::ElideRight, box.width() - 4);
        canvas.letter(name, font, {box.center().x(), box.top() + 0.75 * font.pixelSize()},
                      style.text, style.paper);
    }
    const Lettering caption{bodyFont(m_table.width() > 400 ? 12 : 10), style.text};
    const QString size = tableSizeOf(m_briefing.game.table);
    const QRectF above(m_table.left(), m_table.top() - kEdgeCaption, m_table.width(), kEdgeCaption);
    caption.line(painter, above, size, Qt::AlignRight);
    if (m_briefing.battle->roles != Roles::Given) return; // the defender picks an edge
    caption.line(painter, above.adjusted(0, 0, -caption.widthOf(size) - 8, 0),
                 Words::tr("▼ Defender: %1").arg(m_briefing.armies[1].name));
    caption.line(painter, above.translated(0, m_table.height() + kEdgeCaption),
                 Words::tr("▲ Attacker: %1").arg(m_briefing.armies[0].name));
}

} // namespace albilande
