#pragma once

#include "render/labels.h"

namespace albilande {

/// Little pictures of hills, trees and houses. Those that a label would cover are left out.
void paintTerrain(const Canvas& canvas, const Region& region, Terrain terrain,
                  const std::vector<MapLabel>& labels);

} // namespace albilande
