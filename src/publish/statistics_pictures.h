#pragma once

#include "campaign/statistics.h"
#include "render/graph.h"
#include "render/map_painter.h"

// Pictures for a blog, in daylight colours and with the war's name.
namespace albilande {

QImage graphPicture(const Statistics& statistics, const Graph& graph);
QImage battlefieldsPicture(const Statistics& statistics, const MapPainter& map);

} // namespace albilande
