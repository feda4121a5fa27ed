#pragma once

#include "cartography/plane.h"
#include "core/scenario.h"

namespace albilande {

/// Takes a scenario's coordinates, whatever their scale and offset, to the atlas's.
struct Projection {
    Point origin;
    double scale = 1;

    Point operator()(Point point) const { return (point - origin) * scale; }
};

Projection projectionFor(const Scenario& scenario);

} // namespace albilande
