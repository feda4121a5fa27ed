#pragma once

#include "render/map_painter.h"

namespace albilande {

/// Each side's chance of holding a region when the war ends.
struct Prospect {
    std::array<FactionId, 2> sides{};
    std::array<double, 2> chances{};
};
using Prospects = IdVector<PlaceId, Prospect>;

/// A dial over each region's shield, round the arms of its likelier holder.
void paintProspects(const Canvas& canvas, const MapPainter& map, const Prospects& prospects);

} // namespace albilande
