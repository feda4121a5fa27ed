#pragma once

#include "render/look.h"

#include <QPainterPath>

namespace albilande {

/// A drawing about 20 units wide, lit from the left. Its maker is given a variation, from -1 to 1.
struct Glyph {
    QPainterPath body;
    QPainterPath shade;
    QPainterPath lines;
};

Glyph townGlyph(Look::Towns towns, double v);
Glyph treeGlyph(Look::Trees trees, double v);

} // namespace albilande
