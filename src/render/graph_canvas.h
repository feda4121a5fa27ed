#pragma once

#include "render/canvas.h"
#include "render/fonts.h"
#include "render/graph.h"
#include "render/lettering.h"
#include "render/shield.h"

namespace albilande {

/// What every form of graph is painted with.
struct GraphCanvas {
    QPainter& painter;
    const Graph& graph;
    const Scenario& scenario;
    const MapStyle& style;
    Lettering plain{bodyFont(13), style.text};
    Lettering soft{bodyFont(12), blend(style.paper, style.text, 0.72)};

    QColor inkOf(std::optional<FactionId> side) const {
        return side ? style.pigment(colourOf(scenario[*side]))
                    : blend(style.paper, style.text, 0.25);
    }
};

/// With its key. Gives the box across which the turns run.
QRectF paintTurnGraph(const GraphCanvas& canvas, const QRectF& box);
/// As many as there is room for.
void paintBarGraph(const GraphCanvas& canvas, const QRectF& box);

} // namespace albilande
