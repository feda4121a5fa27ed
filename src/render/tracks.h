#pragma once

#include "cartography/atlas.h"
#include "core/board.h"
#include "render/labels.h"

// What a war that is fought along one road adds to its map. All of it passes behind names.
namespace albilande {

/// Whether its roads join each place to the next, and do nothing else.
bool isOneRoad(const Scenario& scenario);

struct TrackPainter {
    const Canvas& canvas;
    const Scenario& scenario;
    const Atlas& atlas;
    const Labeller& labeller;

    /// Each stretch of the one road in the colour of whoever holds both its ends.
    void paintHeldRoad(const Board& board) const;
    /// A toothed line across the one road, at a landmark that lies between two sides.
    void paintFronts(const Board& board) const;
    /// On one road, a ladder for each leap forward and a snake for each leap back, with the places
    /// numbered. On any other map, a dotted line.
    void paintLeaps(const Board& board) const;
};

} // namespace albilande
