// Lines and shares over the turns.

#include "render/graph_canvas.h"
#include "render/paths.h"
#include "render/shield.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace albilande {

namespace {

/// Round numbers that take in all the values.
struct ValueScale {
    double low = 0;
    double high = 100;
    double step = 25;
};

ValueScale valueScaleOf(const Graph& graph) {
    if (graph.form == Graph::Form::Shares) return {};
    double low = 0;
    double high = 1;
    for (const Graph::Series& series : graph.series)
        for (const QPointF point : series.points) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    const double rough = std::max(1.0, (high - low) / 6);
    double step = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {2.0, 2.5, 2.0})
        if (step < rough) step *= factor;
    return {step * std::floor(low / step), step * (std::floor(high / step) + 1), step};
}

struct TurnGraphPainter : GraphCanvas {
    ValueScale scale = valueScaleOf(graph);
    QRectF plot{};

    QPointF toPlot(QPointF point) const {
        return {plot.left() + plot.width() * point.x() / graph.turns,
                plot.bottom() - plot.height() * (point.y() - scale.low) / (scale.high - scale.low)};
    }

    /// With no more than a point to every other pixel.
    QPolygonF lineOf(const QPolygonF& points) const {
        QPolygonF line;
        for (const QPointF& point : points)
            if (const QPointF at = toPlot(point);
                line.empty() || at.x() >= line.back().x() + 2 || &point == &points.back())
                line << at;
        return line;
    }

    /// In up to three rows. Gives the height used.
    double key(const QRectF& box) const {
        constexpr double kRow = 22;
        const Lettering bold{bodyFont(13, QFont::Bold), style.text};
        QPointF at = box.topLeft();
        for (const Graph::Series& series : graph.series) {
            const QString name = QString::fromStdString(scenario[series.side].name);
            const double nameWidth = std::min(plain.widthOf(name), 180.0) + 6;
            const double figureWidth = bold.widthOf(series.figure) + 2;
            const double width = 32 + nameWidth + figureWidth;
            if (at.x() > box.left() && at.x() + width > box.right()) {
                if (at.y() >= box.top() + 2 * kRow) break;
                at = {box.left(), at.y() + kRow};
            }
            painter.fillRect(QRectF(at + QPointF(0, 4), QSizeF(5, 14)), inkOf(series.side));
            paintShield(painter, {at + QPointF(9, 2), QSizeF(18, 18)}, scenario, series.side);
            plain.line(painter, {at + QPointF(32, 0), QSizeF(nameWidth - 5, kRow)}, name);
            bold.line(painter, {at + QPointF(32 + nameWidth, 0), QSizeF(figureWidth, kRow)},
                      series.figure);
            at.rx() += width + 18;
        }
        return at.y() + kRow - box.top();
    }

    QString labelOf(double value) const {
        return QString::number(value, 'f', 0) + (graph.form == Graph::Form::Shares ? "%" : "");
    }

    void axes(double labelsAt) const {
        const int steps = qRound((scale.high - scale.low) / scale.step);
        for (int step = 0; step <= steps; ++step) {
            const double value = scale.low + step * scale.step;
            const double y = std::round(toPlot({0, value}).y());
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                             faded(style.text, value == 0 ? 0.5 : 0.12));
            soft.line(painter, {plot.left() - 106, y - 8, 100, 16}, labelOf(value), Qt::AlignRight);
        }
        double free = 0;
        for (const auto& [turn, label] : graph.ticks) {
            const double x = std::round(toPlot(QPointF(turn, 0)).x());
            const double width = soft.widthOf(label) + 2;
            if (x < free || x + width > plot.right() + 30) continue;
            painter.fillRect(QRectF(x, plot.top(), 1, plot.height() + 4), faded(style.text, 0.12));
            soft.line(painter, {x, labelsAt, width, 16}, label);
            free = x + width + 14;
        }
    }

    void pips() const {
        const double column = plot.width() / graph.turns;
        const int across = std::max(1, static_cast<int>(column / 8));
        std::map<int, int> totals;
        for (const Graph::Pip& pip : graph.pips) ++totals[pip.turn];
        std::map<int, int> counts;
        for (const auto& [turn, winner] : graph.pips) {
            const int nth = counts[turn]++;
            const int row = nth / across;
            if (row > 2) continue;
            const int before = std::min(totals[turn], across) - 1 - nth % across;
            const QPointF at(toPlot(QPointF(turn, 0)).x() - 7 * before,
                             plot.bottom() + 9 + 7 * row);
            painter.fillPath(circle(at, std::min(2.8, column / 2)), inkOf(winner));
        }
    }

    void lines() const {
        // Sides that are level lie side by side, and not one over another.
        const auto count = static_cast<double>(graph.series.size());
        const double apart = std::min(2.0, 7.0 / count);
        std::multimap<double, FactionId> ends;
        for (double shift = apart * (1 - count) / 2; const Graph::Series& series : graph.series) {
            const QPolygonF line = lineOf(series.points).translated(0, shift);
            shift += apart;
            const QColor ink = inkOf(series.side);
            if (const double zero = toPlot({}).y(); count <= 2) {
                painter.setRenderHint(QPainter::Antialiasing, false);
                painter.fillPath(closed(QPolygonF(line) << QPointF(line.back().x(), zero)
                                                        << QPointF(line.front().x(), zero)),
                                 faded(ink, 0.11));
                painter.setRenderHint(QPainter::Antialiasing);
            }
            // Qt strokes short pieces far faster than one long line.
            painter.setPen(roundPen(ink, line.size() > 150 ? 1.5 : 2.6));
            for (qsizetype i = 1; i < line.size(); ++i) painter.drawLine(line[i - 1], line[i]);
            painter.fillPath(circle(line.back(), 4), ink);
            if (series.points.back().x() == graph.turns) ends.emplace(line.back().y(), series.side);
        }
        shieldsAt(ends);
    }

    /// At the right, as near to their heights as they can be without touching.
    void shieldsAt(const std::multimap<double, FactionId>& ends) const {
        constexpr double kSide = 20;
        auto left = static_cast<double>(ends.size());
        if (left * kSide > plot.height()) return;
        double free = plot.top();
        for (const auto& [y, side] : ends) {
            const double middle = std::min(std::max(y, free), plot.bottom() - --left * kSide);
            paintShield(painter, {plot.right() + 8, middle - kSide / 2, kSide, kSide}, scenario,
                        side);
            free = middle + kSide;
        }
    }

    /// From the top down, but for the last, which rises from the bottom. Draws lie between.
    void shares() const {
        QPolygonF edge = graph.series.front().points;
        const auto level = [&](double value) {
            for (QPointF& point : edge) point.setY(value);
        };
        level(100);
        std::multimap<double, FactionId> ends;
        for (const Graph::Series& series : graph.series) {
            const bool rises = &series == &graph.series.back();
            if (rises) level(0);
            QPolygonF band = lineOf(edge);
            const double before = band.back().y();
            for (qsizetype i = 0; i < edge.size(); ++i)
                edge[i].ry() += (rises ? 1 : -1) * series.points[i].y();
            const QPolygonF line = lineOf(edge);
            std::ranges::reverse(band);
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillPath(closed(band << line),
                             blend(style.paper, inkOf(series.side), style.night ? 0.55 : 0.45));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(roundPen(inkOf(series.side), 1.8));
            for (qsizetype i = 1; i < line.size(); ++i)
                if (series.points[i - 1].y() + series.points[i].y() > 0)
                    painter.drawLine(line[i - 1], line[i]);
            if (series.points.back().y() >= 0.5)
                ends.emplace((before + line.back().y()) / 2, series.side);
        }
        shieldsAt(ends);
    }

    void overTurns(QRectF box) {
        box.setTop(box.top() + key(box) + 14);
        const double labels =
            std::max(soft.widthOf(labelOf(scale.low)), soft.widthOf(labelOf(scale.high)));
        const bool hasPips = !graph.pips.empty() && box.width() / graph.turns >= 3;
        plot = box.adjusted(labels + 8, 0, -28, hasPips ? -44 : -22);
        if (plot.isEmpty()) return;
        if (graph.form == Graph::Form::Shares) shares();
        axes(box.bottom() - 16);
        if (graph.form == Graph::Form::Lines) lines();
        if (hasPips) pips();
    }
};

} // namespace

QRectF paintTurnGraph(const GraphCanvas& canvas, const QRectF& box) {
    TurnGraphPainter drawing{canvas};
    drawing.overTurns(box);
    return drawing.plot;
}

} // namespace albilande
