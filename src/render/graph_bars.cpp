#include "render/graph_canvas.h"
#include "render/shield.h"

#include <algorithm>
#include <ranges>

namespace albilande {

void paintBarGraph(const GraphCanvas& canvas, const QRectF& box) {
    const auto& [painter, graph, scenario, style, plain, soft] = canvas;
    const double pitch =
        std::clamp(box.height() / static_cast<double>(graph.bars.size()), 20.0, 38.0);
    const auto shown = graph.bars | std::views::take(std::max(0, qRound(box.height() / pitch)));
    double labels = 0;
    double figures = 0;
    int most = 1;
    for (const Graph::Bar& bar : shown) {
        labels = std::max(labels, plain.widthOf(bar.label) + (bar.arms ? 38 : 12));
        figures = std::max(figures, soft.widthOf(bar.figure) + 10);
        int sum = 0;
        for (const Graph::Part& part : bar.parts) sum += part.count;
        most = std::max(most, sum);
    }
    labels = std::min(labels, 0.38 * box.width());
    const double unit = std::max(0.0, box.width() - labels - figures) / most;
    for (double y = box.top(); const Graph::Bar& bar : shown) {
        const double indent = bar.arms ? 26 : 0;
        if (bar.arms)
            paintShield(painter, {box.left(), y + pitch / 2 - 9, 18, 18}, scenario, *bar.arms);
        plain.line(painter, {box.left() + indent, y, labels - indent - 8, pitch}, bar.label);
        double x = box.left() + labels;
        for (const auto& [side, count, isFaint] : bar.parts) {
            painter.fillRect(QRectF(x, y + 0.2 * pitch, count * unit, 0.6 * pitch).toRect(),
                             blend(style.paper, canvas.inkOf(side), isFaint ? 0.3 : 0.9));
            x += count * unit;
        }
        soft.line(painter, {x + 8, y, figures, pitch}, bar.figure);
        y += pitch;
    }
}

} // namespace albilande
