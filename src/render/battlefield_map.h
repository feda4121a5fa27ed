#pragma once

#include "campaign/statistics.h"
#include "render/map_painter.h"

namespace albilande {

/// The whole map in a box of that size. It is laid out larger than the box if that lets names show.
Viewport battlefieldView(const MapPainter& map, QSizeF size);

/// The map with nobody's colours, reddened where it was fought over. Each field has a roundel with
/// its number of battles, ringed in the colours of those who won them.
void paintBattlefields(const Canvas& canvas, const MapPainter& map,
                       const std::vector<PlaceRecord>& places);

/// The one whose roundel or region is at that point of the view; null if none is.
const PlaceRecord* battlefieldAt(const Viewport& view, const MapPainter& map,
                                 const std::vector<PlaceRecord>& places, QPointF position);

} // namespace albilande
