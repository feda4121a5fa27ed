#pragma once

#include "cartography/plane.h"

#include <QImage>

namespace albilande {

/// The share of a picture's longer side that a gap in a broken border usually stays under.
inline constexpr double kUsualGap = 0.02;

/// Every area that the lines of a drawn map enclose, in the picture's pixels. Neighbours share
/// their borders exactly. What reaches the edge of the picture is taken for sea, and left out.
std::vector<Shape> traceAreas(const QImage& picture, double widestGap = kUsualGap);

} // namespace albilande
