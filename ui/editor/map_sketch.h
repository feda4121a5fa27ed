#pragma once

#include "core/scenario.h"
#include "render/canvas.h"
#include "ui/editor/name_layout.h"

#include <QImage>

// A draft's map in its own coordinates, in the manner of the map that is played on. It needs no
// atlas, so it shows exactly what has been drawn, however little that is.

namespace albilande {

/// In pixels.
inline constexpr double kSketchedNode = 17;

struct SketchOrder {
    std::shared_ptr<const Scenario> scenario;
    IdVector<PlaceId, Point> labels;
    QImage picture; ///< the player's own, or null
    Viewport view;
    MapStyle style;
    double pixelRatio = 1;
    bool showsLinks = false;
};

struct MapSketch {
    SketchOrder order;
    QImage image;
    std::vector<PlacedName> names;
};

/// Safe on any thread.
MapSketch sketchMap(SketchOrder order);

/// Its first layer: all that lies under the places.
void sketchGround(QImage& image, const SketchOrder& order);

} // namespace albilande
