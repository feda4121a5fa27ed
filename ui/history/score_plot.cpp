#include "ui/history/score_plot.h"

#include "render/canvas.h"
#include "render/paths.h"
#include "render/shield.h"
#include "rules/traits.h"
#include "ui/theme/theme.h"

#include <set>

namespace albilande {
namespace {

using ScoresByTurn = std::vector<std::vector<Score>>;

QColor inkOf(const War& war, FactionId side) {
    return Theme::current().map.pigment(colourOf(war.scenario()[side]));
}

/// All that there is to be had, or else the most that the sides have had between them.
double wholeOf(const War& war, const ScoresByTurn& turns) {
    const std::optional<Kind> counted = countedByScore(war.rulebook());
    double whole = 1;
    if (counted == Kind::Place) whole = static_cast<double>(war.scenario().places.size());
    if (counted == Kind::Army) whole = static_cast<double>(war.scenario().armies.size());
    for (const std::vector<Score>& scores : turns) {
        double sum = 0;
        for (const Score& score : scores) sum += score.score;
        whole = std::max({whole, sum, 1.0});
    }
    return whole;
}

void paintTug(QPainter& painter, const ScorePlot& plot, const War& war, const ScoresByTurn& turns,
              FactionId upper) {
    const Theme& theme = Theme::current();
    const double unit = plot.box.height() / wholeOf(war, turns);
    for (std::size_t turn = 0; turn < turns.size(); ++turn)
        for (const Score& score : turns[turn]) {
            const double height = unit * score.score;
            // A tie-break below 0, such as losses, wears the end of the bar.
            const double worn =
                std::clamp(-unit * score.tieBreak.value_or(0) / 2, 0.0, 0.8 * height);
            const QColor colour = inkOf(war, score.side);
            for (const auto& [length, paint] : {std::pair(height, blend(theme.window, colour, 0.4)),
                                                std::pair(height - worn, colour)})
                painter.fillRect(
                    QRectF(plot.box.left() + plot.column * static_cast<double>(turn),
                           score.side == upper ? plot.box.top() : plot.box.bottom() - length,
                           plot.column - plot.gap, length),
                    paint);
        }
    painter.fillRect(QRectF(plot.box.left(), plot.box.center().y(), plot.box.width(), 1),
                     faded(theme.window, 0.7));
}

void paintScoreLines(QPainter& painter, const ScorePlot& plot, const War& war,
                     const ScoresByTurn& turns, std::pair<double, double> range) {
    const QRectF box = plot.box.adjusted(0, 3, 0, -3);
    const auto heightOf = [&](double score) {
        return box.bottom() - box.height() * (score - range.first) / (range.second - range.first);
    };
    if (range.first < 0)
        painter.fillRect(QRectF(box.left(), heightOf(0), box.width(), 1), Theme::current().soft);
    std::map<FactionId, QPolygonF> lines;
    for (std::size_t turn = 0; turn < turns.size(); ++turn)
        for (const Score& score : turns[turn])
            lines[score.side] << QPointF(box.left()
                                             + plot.column * (static_cast<double>(turn) + 0.5),
                                         heightOf(score.score));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // Sides that are level lie side by side, and not one over another.
    const double apart = std::min(1.6, 6.0 / static_cast<double>(lines.size()));
    painter.translate(0, -apart * (static_cast<double>(lines.size()) - 1) / 2);
    for (const auto& [side, line] : lines) {
        painter.setPen(flatPen(inkOf(war, side), 2));
        painter.drawPolyline(line);
        painter.fillPath(circle(line.back(), 2.8), inkOf(war, side));
        painter.translate(0, apart);
    }
    painter.restore();
}

} // namespace

void paintScores(QPainter& painter, const ScorePlot& plot, const War& war,
                 const ScoresByTurn& turns) {
    std::set<FactionId> sides;
    std::pair<double, double> range{0, 1};
    for (const std::vector<Score>& scores : turns)
        for (const Score& score : scores) {
            sides.insert(score.side);
            range = {std::min<double>(range.first, score.score),
                     std::max<double>(range.second, score.score)};
        }
    if (sides.size() == 2 && range.first == 0)
        paintTug(painter, plot, war, turns, *sides.begin());
    else if (!sides.empty())
        paintScoreLines(painter, plot, war, turns, range);
}

} // namespace albilande
