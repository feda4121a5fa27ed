#pragma once

#include "cartography/outlines.h"

// Outlines in degrees of longitude and latitude.

namespace albilande {

/// Renumbers the longitudes so that a land across the date line is in one piece.
void joinAcrossDateLine(Outlines& shapes);

/// Onto a sheet with north at the top and y downwards, in the way that best suits `shown`.
void projectFromGlobe(Outlines& shapes, const Bounds& shown);

} // namespace albilande
