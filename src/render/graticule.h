#pragma once

#include "render/canvas.h"

namespace albilande {

/// The look's squares or hexagons, over land and sea.
void paintGrid(const Canvas& canvas, const Bounds& sheet);
/// The look's frame, just inside a box of the screen.
void paintRim(const Canvas& canvas, const QRectF& box);

} // namespace albilande
