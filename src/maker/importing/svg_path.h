#pragma once

#include "cartography/plane.h"

#include <QStringView>
#include <QTransform>

// The small languages inside an SVG's attributes. As in a browser, whatever follows a mistake is
// passed over.

namespace albilande {

/// A line for each part of a path's `d`, with curves as short straight steps. A part that is closed
/// ends where it began. Throws Error past the limit on points.
std::vector<Line> linesOfSvgPath(QStringView data);

QTransform transformOfSvg(QStringView list);

/// The number at its start, whatever unit follows; 0 if there is none.
double lengthOfSvg(QStringView text);

} // namespace albilande
