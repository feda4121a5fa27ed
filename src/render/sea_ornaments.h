#pragma once

#include "cartography/atlas.h"
#include "render/canvas.h"

// What a look puts on the open sea.
namespace albilande {

/// The lines that run out from the compass across the sea, as on a portolan chart.
void paintRhumbLines(const Canvas& canvas, const Ornaments& ornaments);
/// Waves, stars, ships and serpents.
void paintOpenSea(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas);
/// Scattered over a box of the screen.
void paintStars(const Canvas& canvas, const QRectF& box);

} // namespace albilande
