#include "render/graph.h"

#include "render/graph_canvas.h"

namespace albilande {

QRectF paintGraph(QPainter& painter, const QRectF& box, const Graph& graph,
                  const Scenario& scenario, const MapStyle& style, double corner) {
    const GraphCanvas canvas{painter, graph, scenario, style};
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF inside = box.adjusted(18, 12, -16, -12);
    Lettering{headingFont(21), style.text}.line(
        painter, {inside.left(), inside.top(), inside.width() - corner, 28}, graph.title);
    const Lettering note{italicFont(15), canvas.soft.colour};
    const QRectF body = inside.adjusted(0, 56, 0, 0);
    if (graph.isEmpty()) {
        note.write(painter, body.adjusted(30, body.height() / 2 - 40, -30, 0), graph.note,
                   Qt::AlignHCenter);
        return {};
    }
    note.line(painter, {inside.left(), inside.top() + 27, inside.width(), 20}, graph.note);
    if (graph.form != Graph::Form::Bars) return paintTurnGraph(canvas, body);
    paintBarGraph(canvas, body);
    return {};
}

} // namespace albilande
