#pragma once

#include "core/board.h"
#include "render/labels.h"

namespace albilande {

/// What the rulebook says of places. A mark that the look has an emblem for goes before the
/// place's name. Other marks and counters hang under it, and under them the ribbons of landmarks.
void paintTags(const Canvas& canvas, const Labeller& labeller, const Board& board);

} // namespace albilande
