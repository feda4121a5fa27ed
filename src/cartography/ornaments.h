#pragma once

#include "cartography/borders.h"
#include "cartography/geometry.h"
#include "cartography/sea.h"

namespace albilande {

/// Where the decorations go, all in open sea.
struct Ornaments {
    Bounds sheet; ///< the whole map: land, decorations and a margin
    Bounds cartouche;
    Bounds compass;
    std::vector<Point> waves;
};

Ornaments placeOrnaments(const Sea& sea, const std::vector<Crossing>& crossings);

Ornaments placeOrnaments(const std::vector<Geometry>& obstacles, const Bounds& land);

} // namespace albilande
