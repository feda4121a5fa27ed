#include "render/table_orders.h"

#include "render/fonts.h"
#include "render/paths.h"
#include "text/table_words.h"

#include <map>

namespace albilande {
namespace {

/// From the edge to the middle of the table.
QPointF inwardsFrom(TableEdge edge) {
    switch (edge) {
    case TableEdge::Bottom: return {0, -1};
    case TableEdge::Left: return {1, 0};
    case TableEdge::Right: return {-1, 0};
    default: return {0, 1};
    }
}

QPointF pointOnEdge(const TableFrame& frame, TableEdge edge, double along) {
    const QPointF at = frame.at({along, along});
    switch (edge) {
    case TableEdge::Bottom: return {at.x(), frame.table.bottom()};
    case TableEdge::Left: return {frame.table.left(), at.y()};
    case TableEdge::Right: return {frame.table.right(), at.y()};
    default: return {at.x(), frame.table.top()};
    }
}

QPainterPath broadArrow(QPointF tail, QPointF tip) {
    const QPointF way = tip - tail;
    const QPointF side(-way.y(), way.x());
    const QPointF neck = tail + way * 0.5;
    QPainterPath arrow = through({tail + side * 0.16, neck + side * 0.16, neck + side * 0.38, tip,
                                  neck - side * 0.38, neck - side * 0.16, tail - side * 0.16});
    arrow.closeSubpath();
    return arrow;
}

QString headcountOf(const Posting& posting) {
    return posting.units > 0 ? Words::units(posting.units) : QString();
}

} // namespace

TableOrders::TableOrders(const Canvas& canvas, const TableFrame& frame, const MissionTerms& terms,
                         const Scenario& scenario, const Briefing& briefing)
    : m_canvas(canvas),
      m_frame(frame),
      m_terms(terms),
      m_scenario(scenario),
      m_briefing(briefing),
      m_postings(terms.postings()) {}

QColor TableOrders::colourOf(std::size_t side) const {
    return m_canvas.style.pigment(QColor(m_scenario[m_briefing.armies.at(side).leader].colour));
}

void TableOrders::fillZone(const QPainterPath& outline, std::size_t side) const {
    m_canvas.draw(outline, faded(colourOf(side), 0.2));
    if (side == 0) return;
    const QRectF box = outline.boundingRect();
    const double apart = 8 * m_frame.scale;
    QPainterPath hatching;
    for (int line = 0; line * apart < box.width() + box.height(); ++line) {
        const double x = box.left() + line * apart;
        hatching.addPolygon(QList<QPointF>{{x, box.top()}, {x - box.height(), box.bottom()}});
    }
    m_canvas.painter.save();
    m_canvas.painter.setClipPath(outline, Qt::IntersectClip);
    m_canvas.draw(hatching, Qt::NoBrush,
                  flatPen(faded(blend(colourOf(side), m_canvas.style.text, 0.3), 0.35), 0.7));
    m_canvas.painter.restore();
}

void TableOrders::strokeZone(const QPainterPath& outline, std::size_t side) const {
    const QColor colour = blend(colourOf(side), m_canvas.style.text, 0.3);
    const double width = 1.8 * m_frame.scale;
    m_canvas.draw(outline, Qt::NoBrush,
                  side == 0 ? flatPen(colour, width)
                            : brokenPen(colour, width, 4 * width, 2 * width));
}

void TableOrders::paintKey(const QRectF& box, std::size_t side) const {
    const QPainterPath outline = boxAt(box);
    fillZone(outline, side);
    strokeZone(outline, side);
}

void TableOrders::paintZones() const {
    for (const Posting& posting : m_postings)
        for (const Plot& zone : posting.zones) fillZone(m_frame.outlineOf(zone), posting.side);
}

void TableOrders::paintObjectives(TableLabels& labels) const {
    const MapStyle& style = m_canvas.style;
    const std::vector<Objective> objectives = m_terms.objectives();
    const TableRuler& ruler = m_frame.ruler;
    const QSizeF reach = m_frame.step() * (ruler.reach() + (ruler.hasGrid() ? 0.5 : 0));
    for (const Objective& objective : objectives) {
        QRectF box({}, reach * 2);
        box.moveCenter(m_frame.inRow(objective.at));
        QPainterPath ring;
        if (ruler.grid == Grid::Square)
            ring.addRect(box);
        else
            ring.addEllipse(box);
        m_canvas.draw(ring, Qt::NoBrush, brokenPen(style.text, 1.1 * m_frame.scale, 2, 3));
    }
    int index = 0;
    for (const Objective& objective : objectives) {
        const QPointF at = m_frame.inRow(objective.at);
        const QPainterPath disc = circle(at, 8.5 * m_frame.scale);
        m_canvas.draw(disc, style.text, flatPen(style.paper, 1.5));
        m_canvas.letter(TableWords::letterOf(index++), bodyFont(11 * m_frame.scale, QFont::Bold),
                        at + QPointF(0, 0.6), style.paper);
        labels.keepOff(disc.boundingRect());
    }
}

QRectF TableOrders::paintGate(const Gate& gate, std::size_t side, double share, bool isExit) const {
    const double scale = m_frame.scale;
    const QPointF in = inwardsFrom(gate.edge) * scale;
    const QPointF from = pointOnEdge(m_frame, gate.edge, gate.from);
    const QPointF to = pointOnEdge(m_frame, gate.edge, gate.to);
    const QColor colour = colourOf(side);
    const QColor ink = m_canvas.style.text;
    if (isExit)
        m_canvas.draw(through({from + in * 12, from + in * 6, to + in * 6, to + in * 12}),
                      Qt::NoBrush, flatPen(ink, 1.6 * scale));
    else
        m_canvas.draw(through({from + in * 2, to + in * 2}), Qt::NoBrush,
                      flatPen(blend(colour, ink, 0.3), 4 * scale));
    const QPointF foot = from + (to - from) * share;
    const QPainterPath arrow = isExit ? broadArrow(foot + in * 26, foot + in * 2)
                                      : broadArrow(foot + in * 2, foot + in * 26);
    m_canvas.draw(arrow, isExit ? m_canvas.style.paper : colour, roundPen(ink, 1.1 * scale));
    return arrow.boundingRect();
}

void TableOrders::paintMarks(TableLabels& labels) {
    std::vector<const Posting*> arrivals;
    for (const Posting& posting : m_postings) {
        for (const Plot& zone : posting.zones) {
            strokeZone(m_frame.outlineOf(zone), posting.side);
            const QRectF box = m_frame.boxOf(zone);
            for (const double y : {box.top(), box.bottom()})
                labels.spare({box.left(), y - 3, box.width(), 6});
            for (const double x : {box.left(), box.right()})
                labels.spare({x - 3, box.top(), 6, box.height()});
        }
        if (posting.zones.empty()) arrivals.push_back(&posting);
    }
    paintObjectives(labels);
    std::map<TableEdge, int> drawn;
    for (const Posting* posting : arrivals) {
        // Arrows that share an edge stand apart, and all keep off the middle, where a road may be.
        constexpr std::array kShares{0.12, 0.88, 0.35, 0.65};
        const Gate& gate = posting->gate;
        const auto before = static_cast<std::size_t>(drawn[gate.edge]++);
        const double share =
            gate.isOnAFlank() && before == 0 ? 0.5 : kShares.at(before % kShares.size());
        const QString turn = Words::tr("Turn %1").arg(posting->turn);
        m_arrows.push_back({paintGate(gate, posting->side, share, false),
                            posting->units > 0 && labels.hasRoomForDetail()
                                ? Words::tr("%1: %2").arg(turn, headcountOf(*posting))
                                : turn,
                            m_briefing.armies.at(posting->side).name});
    }
    if (const auto exit = m_terms.exit()) {
        const std::size_t side = m_terms.sideOf(m_terms.mission().exit->side);
        m_arrows.push_back({paintGate(*exit, side, 0.5, true), Words::tr("Exit"),
                            m_briefing.armies.at(side).name});
    }
    for (const Arrow& arrow : m_arrows) labels.keepOff(arrow.box);
}

void TableOrders::writeLabels(TableLabels& labels) const {
    const QFont font = bodyFont(11 * m_frame.scale, QFont::Bold);
    for (const Arrow& arrow : m_arrows) labels.beside(arrow.box, arrow.name, arrow.detail, font);
    for (const Posting& posting : m_postings)
        for (const Plot& zone : posting.zones) {
            const QRectF box = m_frame.boxOf(zone);
            const QString strength = headcountOf(posting);
            labels.within(box, box.center(), m_briefing.armies.at(posting.side).name,
                          posting.zones.size() > 1 && posting.units > 0
                              ? Words::tr("%1 in all").arg(strength)
                              : strength,
                          font);
        }
}

std::vector<Point> TableOrders::measures() const {
    std::vector<Point> marks;
    std::vector<Gate> gates;
    for (const Posting& posting : m_postings) {
        for (const Plot& zone : posting.zones)
            marks.insert(marks.end(), {{zone.left, zone.top}, {zone.right, zone.bottom}});
        if (posting.zones.empty()) gates.push_back(posting.gate);
    }
    for (const Objective& objective : m_terms.objectives()) marks.push_back(objective.at);
    if (const auto exit = m_terms.exit()) gates.push_back(*exit);
    for (const Gate& gate : gates)
        for (const double end : {gate.from, gate.to})
            marks.push_back(gate.isOnAFlank() ? Point{0, end} : Point{end, 0});
    return marks;
}

} // namespace albilande
