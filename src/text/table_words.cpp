#include "text/table_words.h"

#include "text/table_rules.h"

#include <cmath>

namespace albilande {
namespace {

int wholeMeasure(double measures) {
    return static_cast<int>(std::lround(measures));
}

} // namespace

QString TableWords::letterOf(int index) {
    constexpr int kLetters = 26;
    const QChar last('A' + index % kLetters);
    return index < kLetters ? QString(last) : letterOf(index / kLetters - 1) + last;
}

QString TableWords::length(double measures) const {
    const int count = wholeMeasure(measures);
    if (m_ruler.grid == Grid::Square)
        return count == 1 ? tr("1 square") : tr("%1 squares").arg(count);
    if (m_ruler.grid == Grid::Hex) return count == 1 ? tr("1 hex") : tr("%1 hexes").arg(count);
    if (m_metric) return tr("%1 cm").arg(count);
    return count == 1 ? tr("1 inch") : tr("%1 inches").arg(count);
}

QString TableWords::spot(Point at) const {
    if (m_ruler.hasGrid()) return letterOf(static_cast<int>(at.x)) + of(static_cast<int>(at.y) + 1);
    return fill(tr("%1 across, %2 down"), wholeMeasure(at.x), wholeMeasure(at.y));
}

QString TableWords::cells(const Plot& plot) const {
    const QString first = spot({plot.left + 0.5, plot.top + 0.5});
    const QString last = spot({plot.right - 0.5, plot.bottom - 0.5});
    return first == last ? first : fill(tr("%1 to %2"), first, last);
}

QString TableWords::stretch(double from, double to, bool down) const {
    const int start = wholeMeasure(from);
    const int end = wholeMeasure(to);
    if (!m_ruler.hasGrid())
        return fill(down ? tr("%1 to %2 down") : tr("%1 to %2 across"), start, end);
    if (down)
        return end == start + 1 ? fill(tr("row %1"), end)
                                : fill(tr("rows %1 to %2"), start + 1, end);
    return end == start + 1 ? fill(tr("column %1"), letterOf(start))
                            : fill(tr("columns %1 to %2"), letterOf(start), letterOf(end - 1));
}

QString TableWords::zone(const Plot& plot) const {
    const bool isFullWidth = plot.width() >= m_ruler.width;
    const QString down = stretch(plot.top, plot.bottom, true);
    if (m_ruler.hasGrid()) return fill(tr("in %1"), isFullWidth ? down : cells(plot));
    if (!isFullWidth)
        return fill(tr("in the zone %1, %2"), stretch(plot.left, plot.right, false), down);
    if (plot.top <= 0) return fill(tr("within %1 of the top edge"), length(plot.depth()));
    if (plot.bottom >= m_ruler.depth)
        return fill(tr("within %1 of the bottom edge"), length(plot.depth()));
    return fill(tr("between %1 and %2 from the top edge"), wholeMeasure(plot.top),
                length(plot.bottom));
}

QString TableWords::gate(const Gate& gate) const {
    QString edge = tr("the top edge");
    if (gate.edge == TableEdge::Bottom) edge = tr("the bottom edge");
    if (gate.edge == TableEdge::Left) edge = tr("the left edge");
    if (gate.edge == TableEdge::Right) edge = tr("the right edge");
    if (gate.to - gate.from >= (gate.isOnAFlank() ? m_ruler.depth : m_ruler.width)) return edge;
    return fill(tr("%1 (%2)"), edge, stretch(gate.from, gate.to, gate.isOnAFlank()));
}

QString TableWords::howToMeasure() const {
    if (m_ruler.grid == Grid::Square)
        return fill(tr("The grid is %1 across and %2 down, with A1 at the top left. Squares that "
                       "touch at a corner are 1 apart."),
                    length(m_ruler.width), m_ruler.depth);
    if (m_ruler.hasGrid())
        return fill(tr("The grid is %1 across and %2 down, with A1 at the top left."),
                    length(m_ruler.width), m_ruler.depth);
    return m_metric
               ? tr("Places are in centimetres, across from the left edge and down from the top.")
               : tr("Places are in inches, across from the left edge and down from the top.");
}

QString TableWords::nameOf(Feature feature) {
    switch (feature) {
    case Feature::Open: break;
    case Feature::Hill: return tr("Hill");
    case Feature::Wood: return tr("Wood");
    case Feature::Village: return tr("Village");
    case Feature::Marsh: return tr("Marsh");
    case Feature::Fields: return tr("Fields");
    case Feature::Rocks: return tr("Rocks");
    case Feature::Pond: return tr("Pond");
    case Feature::Ruin: return tr("Ruins");
    case Feature::Dunes: return tr("Dunes");
    }
    return {};
}

QString TableWords::nameOf(const Scenery& piece) const {
    if (piece.card) return of(scenario()[*piece.card].name);
    // A mission speaks of its hill and its village. The rest take a name from the period's cards.
    if (piece.feature != Feature::Hill && piece.feature != Feature::Village)
        for (const TerrainCard& card : scenario().terrainCards)
            if (card.feature == piece.feature && !card.road && !card.river) return of(card.name);
    return own(nameOf(piece.feature));
}

QString TableWords::placed(const Scenery& piece) const {
    if (m_ruler.hasGrid()) return fill(tr("%1 (%2)"), nameOf(piece), cells(piece.plot));
    return fill(tr("%1 (%2 by %3, centred %4)"), nameOf(piece), wholeMeasure(piece.plot.width()),
                length(piece.plot.depth()), spot(piece.plot.centre()));
}

QString TableWords::course(const Thoroughfare& track) const {
    const bool across = track.runs == Runs::Across;
    if (m_ruler.hasGrid())
        return fill(tr("along %1"), stretch(track.from - 0.5, track.from + 0.5, across));
    return fill(across ? tr("%1 wide, from %2 down the left edge to %3 down the right")
                       : tr("%1 wide, from %2 across the top edge to %3 across the bottom"),
                length(track.width), wholeMeasure(track.from), wholeMeasure(track.to));
}

QString TableWords::river(const TablePlan& plan) const {
    QStringList crossings;
    for (const RiverCrossing& crossing : plan.crossings) {
        const bool across = plan.river->runs == Runs::Across;
        const QString along = fill(across ? tr("%1 across") : tr("%1 down"),
                                   wholeMeasure(across ? crossing.at.x : crossing.at.y));
        crossings << fill(crossing.isBridge ? tr("the bridge at %1") : tr("the ford at %1"),
                          m_ruler.hasGrid() ? spot(crossing.at) : along);
    }
    return fill(tableRule("river"), course(*plan.river), list(crossings));
}

QStringList TableWords::terrain(const TablePlan& plan) const {
    QStringList lines;
    std::vector<Feature> told;
    for (const Scenery& piece : plan.scenery) {
        if (std::ranges::count(told, piece.feature) > 0) continue;
        told.push_back(piece.feature);
        QStringList alike;
        for (const Scenery& other : plan.scenery)
            if (other.feature == piece.feature) alike << placed(other);
        lines << fill(tr("%1: %2"), list(alike), tableRule(albilande::nameOf(piece.feature)));
    }
    if (plan.river) lines << river(plan);
    if (plan.road) lines << fill(tableRule("road"), course(*plan.road));
    if (plan.shore) lines << fill(tableRule("shore"), zone(*plan.shore));
    return lines;
}

} // namespace albilande
