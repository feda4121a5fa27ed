#pragma once

#include "core/landscape.h"
#include "render/canvas.h"

#include <QPainterPath>

namespace albilande {

/// Where a piece of scenery stands on a table plan.
struct Footing {
    QPointF centre;
    double unit = 1; ///< a hundredth of a square
    int turns = 0;
    int seed = 0;
};

/// Trees and houses keep off `taken`, where the roads and the water are.
void paintScenery(const Canvas& canvas, Feature feature, const Footing& footing,
                  const QPainterPath& taken);

} // namespace albilande
