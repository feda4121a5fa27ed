#pragma once

#include "render/map_painter.h"

namespace albilande {

struct SideChance {
    FactionId side{};
    double chance = 0;
};
/// Each side's chance of holding a place when the war ends.
using Prospect = std::vector<SideChance>;
using Prospects = IdVector<PlaceId, Prospect>;

/// A dial over each place's shield, round the initial of its likeliest holder.
void paintProspects(const Canvas& canvas, const MapPainter& map, const Prospects& prospects);

} // namespace albilande
