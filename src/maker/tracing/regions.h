#pragma once

#include "maker/tracing/ground.h"

// Deciding which patches make up each region.

namespace albilande::tracing {

/// A ribbon that is too thin to be anybody's, such as a thick border. Its sides share it.
inline constexpr Owner kShared = -2;

/// The owner of each patch. What no seed accounts for is nobody's.
std::vector<Owner> ownersFrom(const Patchwork& work, const std::vector<Seed>& seeds);

/// The middle of each piece that looks like a region, and that no seed accounts for, the
/// largest first.
std::vector<Point> likelyRegions(const Patchwork& work, const std::vector<Seed>& seeds);

/// Whether one can go from one patch to the other without crossing a line.
bool areOnOpenGround(const Patchwork& work, PatchId a, PatchId b);

} // namespace albilande::tracing
