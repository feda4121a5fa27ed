#pragma once

#include "core/flag.h"

#include <QPainterPath>

namespace albilande {

/// A silhouette about the origin, within 50 units of it.
QPainterPath outlineOf(Emblem emblem);

/// With a point straight up. `waist` is how near the middle it comes between points.
QPainterPath starOf(int points, double radius, double waist);

} // namespace albilande
