#pragma once

#include "core/landscape.h"
#include "render/canvas.h"

namespace albilande {

/// Where a piece of scenery stands on a table plan.
struct Footing {
    QRectF box;
    double unit = 1; ///< the scale of its lines, trees and houses
    int seed = 0;
};

void paintScenery(const Canvas& canvas, Feature feature, const Footing& footing);

} // namespace albilande
