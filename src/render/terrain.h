#pragma once

#include "render/labels.h"

namespace albilande {

/// Little pictures of hills, trees and houses. Those that a label would cover are left out.
void paintTerrain(const Canvas& canvas, const Region& region, Terrain terrain,
                  const std::vector<MapLabel>& labels);

/// One of them, about 20 times `size` across. `variation` is from -1 to 1.
void paintGlyph(const Canvas& canvas, Terrain terrain, QPointF at, double size, double variation);

} // namespace albilande
