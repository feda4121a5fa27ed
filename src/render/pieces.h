#pragma once

#include "cartography/atlas.h"
#include "core/board.h"
#include "render/canvas.h"

// Where the things that move about a map stand, and the flags that mark its places.
namespace albilande {

/// How large armies are drawn: smaller among regions, where they share the room with a label.
double markerSizeOn(MapForm form);

/// From a place's label to the base of an army that is there, clear of any others.
Point offsetOf(const Board& board, ArmyId army, MapForm form);

/// Each as a ribbon under its place's name.
void paintLandmarks(const Canvas& canvas, const Atlas& atlas, const Board& board, MapForm form);

} // namespace albilande
