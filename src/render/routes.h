#pragma once

#include "core/scenario.h"
#include "render/canvas.h"

#include <functional>

// Railways and any other kinds of link that a rulebook names, beside land and fleet.
namespace albilande {

/// For the route that comes so far down the scenario's list.
QPen routePen(const MapStyle& style, std::size_t route);
void paintRoutes(const Canvas& canvas, const Scenario& scenario,
                 const std::function<Point(PlaceId)>& pointOf);

} // namespace albilande
