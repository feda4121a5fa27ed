#pragma once

#include "maker/tracing/joining.h"

// What a picture says before anybody clicks on it.

namespace albilande::tracing {

struct Seed {
    PatchId patch = 0;
    Owner owner = kNobody;
};

/// The patches joined wherever nothing lies between them, and with the open sea marked.
Joining openGround(const Patchwork& work, const std::vector<Seed>& seeds);

/// Too thin to be a region, unless it is clicked.
bool isRibbon(const Joining::Piece& piece);

struct Ground {
    explicit Ground(Ink ink);

    /// The patch that each click means: its own, unless it fell on a letter or a line.
    std::vector<PatchId> patchesMeant(const Line& clicks) const;

    Patchwork work;
    Joining open;
};

} // namespace albilande::tracing
