#include "render/table_painter.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/scenery.h"
#include "text/table_words.h"

namespace albilande {

namespace {

constexpr double kEdgeCaption = 18;
/// For the captions, and the rulers along the top and the left.
constexpr QMarginsF kPlanMargins(25, kEdgeCaption + 16, 9, kEdgeCaption + 3);
const QColor kWater(0x6FA3BC);

double shapeOf(const TableSize& table) {
    return std::clamp(static_cast<double>(table.depth) / std::max(1, table.width), 0.2, 3.0);
}

double scaleFor(double width) {
    return std::clamp(std::sqrt(width / 480), 0.85, 1.4);
}

QColor roadColour(const MapStyle& style) {
    return blend(style.paper, QColor(0xC9A66B), 0.4);
}

} // namespace

TablePainter::TablePainter(const Scenario& scenario, const Briefing& briefing, const QRectF& box)
    : m_scenario(scenario),
      m_briefing(briefing),
      m_frame{TableRuler(briefing.game),
              {},
              scaleFor(std::min(box.width(), 1.5 * box.height())),
              briefing.game.table.metric} {
    const QRectF room = box.marginsRemoved(kPlanMargins * m_frame.scale);
    m_frame.table.setSize(QSizeF(1, shapeOf(briefing.game.table))
                              .scaled(room.size().expandedTo({1, 1}), Qt::KeepAspectRatio));
    m_frame.table.moveCenter(room.center());
}

double TablePainter::heightFor(const TableSize& table, double width) {
    const QMarginsF margins = kPlanMargins * scaleFor(width);
    return (width - margins.left() - margins.right()) * std::min(shapeOf(table), 1.2)
           + margins.top() + margins.bottom();
}

QRectF TablePainter::square(int position) const {
    const auto [row, column] = std::div(position - 1, Battlefield::kColumns);
    const QSizeF size(m_frame.table.width() / Battlefield::kColumns,
                      m_frame.table.height() / Battlefield::kRows);
    return {m_frame.table.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

void TablePainter::paint(QPainter& painter, const MapStyle& style) const {
    const Battle& battle = *m_briefing.battle;
    const MissionTerms terms(m_scenario, battle, m_briefing.game);
    const TablePlan plan = planOf(m_scenario, battle.field, terms);
    // Paper has colours of its own, but the houses and trees are always the scenario's.
    MapStyle inPeriod = style;
    inPeriod.look = &lookOf(m_scenario);
    const Canvas canvas{painter, {}, inPeriod};
    TableLabels labels(canvas, m_frame);
    std::optional<TableOrders> orders;
    if (terms.isDealt() && battle.roles != Roles::ToChoose)
        orders.emplace(canvas, m_frame, terms, m_scenario, m_briefing);

    painter.save();
    painter.setClipRect(m_frame.table, Qt::IntersectClip);
    painter.fillRect(m_frame.table, style.cloth(m_scenario, m_briefing.battle->ground(m_scenario)));
    if (plan.shore) paintShore(canvas, *plan.shore);
    if (orders) orders->paintZones();
    paintGround(canvas, plan);
    canvas.draw(m_frame.lines(), Qt::NoBrush,
                flatPen(faded(style.ink, m_frame.ruler.hasGrid() ? 0.45 : 0.25), 0.5));
    if (orders) orders->paintMarks(labels);
    painter.restore();

    canvas.draw(boxAt(m_frame.table), Qt::NoBrush, roundPen(style.ink, 1.6));
    nameGround(labels, plan);
    if (orders) orders->writeLabels(labels);
    labels.rule(orders ? orders->measures() : std::vector<Point>());
    paintCaptions(canvas, terms, orders);
}

QPainterPath TablePainter::pathOf(const Thoroughfare& track) const {
    constexpr int kSteps = 40;
    QPolygonF line;
    for (int i = -2; i <= kSteps + 2; ++i) line << m_frame.at(track.at(track.length * i / kSteps));
    return through(line);
}

void TablePainter::paintShore(const Canvas& canvas, const Plot& shore) const {
    const QRectF& table = m_frame.table;
    const double depth = shore.depth() * m_frame.step().height();
    const auto band = [&](double height, const QColor& colour, const QPen& pen) {
        constexpr int kSteps = 48;
        QPolygonF outline{table.bottomRight() + QPointF(4, 4), table.bottomLeft() + QPointF(-4, 4)};
        for (int i = -1; i <= kSteps + 1; ++i)
            outline << QPointF(table.left() + table.width() * i / kSteps,
                               table.bottom() - height + 0.06 * depth * std::sin(i * 0.7));
        canvas.draw(through(outline), colour, pen);
    };
    const MapStyle& style = canvas.style;
    band(depth, blend(style.paper, QColor(0xE0C484), 0.55), brokenPen(style.ink, 0.8, 1, 3));
    band(0.35 * depth, blend(style.paper, kWater, 0.7), flatPen(style.seaInk, 1.2));
}

void TablePainter::paintGround(const Canvas& canvas, const TablePlan& plan) const {
    const MapStyle& style = canvas.style;
    const auto paintTrack = [&](const Thoroughfare& track, const QColor& edge,
                                const QColor& colour) {
        const QSizeF step = m_frame.step();
        const double width = track.width * std::min(step.width(), step.height());
        canvas.draw(pathOf(track), Qt::NoBrush, flatPen(edge, width + 1));
        canvas.draw(pathOf(track), Qt::NoBrush, flatPen(colour, std::max(1.0, width - 1)));
    };
    if (plan.river) paintTrack(*plan.river, style.seaInk, blend(style.paper, kWater, 0.7));
    if (plan.road) paintTrack(*plan.road, faded(style.ink, 0.7), roadColour(style));
    for (const RiverCrossing& crossing : plan.crossings)
        paintCrossing(canvas, *plan.river, crossing);
    for (const Scenery& piece : plan.scenery) {
        const QRectF box = m_frame.boxOf(piece.plot);
        paintScenery(canvas, piece.feature,
                     {box, std::sqrt(box.width() * box.height()) / 70, piece.seed});
    }
}

QRectF TablePainter::boxOf(const Thoroughfare& river, const RiverCrossing& crossing) const {
    const QSizeF step = m_frame.step();
    const double width = river.width * std::min(step.width(), step.height());
    QRectF box({}, QSizeF(1.1 * width, 1.3 * width + 4));
    if (river.runs == Runs::Down) box = box.transposed();
    const bool keepsToItsRow = river.runs == Runs::Across && !crossing.isBridge;
    box.moveCenter(keepsToItsRow ? m_frame.inRow(crossing.at) : m_frame.at(crossing.at));
    return box;
}

void TablePainter::paintCrossing(const Canvas& canvas, const Thoroughfare& river,
                                 const RiverCrossing& crossing) const {
    const QRectF box = boxOf(river, crossing);
    const bool across = river.runs == Runs::Across;
    canvas.draw(boxAt(box), faded(roadColour(canvas.style), crossing.isBridge ? 1 : 0.75));
    QPainterPath sides = through({box.topLeft(), across ? box.bottomLeft() : box.topRight()});
    sides.addPath(through({box.bottomRight(), across ? box.topRight() : box.bottomLeft()}));
    const double scale = m_frame.scale;
    canvas.draw(sides, Qt::NoBrush,
                crossing.isBridge ? roundPen(canvas.style.text, 2.4 * scale)
                                  : brokenPen(canvas.style.text, 1.4 * scale, 2, 2));
}

void TablePainter::nameGround(TableLabels& labels, const TablePlan& plan) const {
    const TableWords words(m_scenario, m_briefing.game);
    const QFont font = italicFont(12.5 * m_frame.scale);
    const auto measured = [&](Point at) {
        return m_frame.ruler.hasGrid() ? QString()
                                       : Words::tr("%1, %2").arg(qRound(at.x)).arg(qRound(at.y));
    };
    for (const Scenery& piece : plan.scenery) labels.spare(m_frame.boxOf(piece.plot));
    for (const RiverCrossing& crossing : plan.crossings)
        labels.keepOff(boxOf(*plan.river, crossing));
    for (const RiverCrossing& crossing : plan.crossings)
        labels.beside(boxOf(*plan.river, crossing),
                      crossing.isBridge ? Words::tr("Bridge") : Words::tr("Ford"),
                      measured(crossing.at), font);
    for (const Scenery& piece : plan.scenery)
        labels.beside(m_frame.boxOf(piece.plot), words.nameOf(piece), measured(piece.plot.centre()),
                      font);
}

void TablePainter::paintCaptions(const Canvas& canvas, const MissionTerms& terms,
                                 const std::optional<TableOrders>& orders) const {
    const double scale = m_frame.scale;
    const QRectF& table = m_frame.table;
    const Lettering caption{bodyFont(11 * scale), canvas.style.text};
    const QString size = tableSizeOf(m_briefing.game.table);
    const QRectF above(table.left(), table.top() - kPlanMargins.top() * scale, table.width(),
                       kEdgeCaption * scale);
    const QRectF below(table.left(), table.bottom() + 3 * scale, table.width(), above.height());
    caption.line(canvas.painter, below, size, Qt::AlignRight);
    if (!orders) return;
    const auto key = [&](const QRectF& strip, std::size_t side, const QString& pattern) {
        orders->paintKey({strip.left() + 1, strip.center().y() - 5 * scale, 20 * scale, 10 * scale},
                         side);
        caption.line(canvas.painter, strip.adjusted(27 * scale, 0, 0, 0),
                     pattern.arg(m_briefing.armies.at(side).name));
    };
    key(above, 1,
        terms.defenderPicksEdge() ? Words::tr("Defender: %1, on this edge or the opposite one")
                                  : Words::tr("Defender: %1"));
    key(below.adjusted(0, 0, -caption.widthOf(size) - 8, 0), 0, Words::tr("Attacker: %1"));
}

} // namespace albilande
