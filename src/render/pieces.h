#pragma once

#include "core/board.h"
#include "render/labels.h"

// Where the armies stand on a map.
namespace albilande {

struct Stand {
    Point foot;      ///< the middle of the base
    double size = 1; ///< smaller among regions, and wherever names leave little room

    /// What `paintMarker` is to be given.
    double sizeIn(const Viewport& view) const;
    /// What the marker covers.
    QRectF boxIn(const Viewport& view) const;
};

/// For each army that is on the map. They keep clear of names in the `farthest` view, and so in
/// every closer one.
std::map<ArmyId, Stand> standsOf(const Board& board, const Labeller& labeller,
                                 const Viewport& farthest);

} // namespace albilande
