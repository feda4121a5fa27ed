#pragma once

#include "cartography/outlines.h"

#include <set>

// What outlines say of borders, coasts and crossings.

namespace albilande {

/// The width of a typical region; 1 if there is none.
double spanOf(const Outlines& outlines);
Bounds boundsOfAll(const Outlines& outlines);

struct Adjacency {
    std::set<Link> links; ///< the lower id first
    bool exact = true;    ///< most neighbours share their edges to the last digit
};

/// Regions border where they share an edge, or run side by side, but not where corners touch.
Adjacency adjacencyOf(const Outlines& outlines);
/// Likewise for outlines drawn or traced by hand, where four borders never quite meet at a point.
std::set<Link> drawnBordersOf(const Outlines& outlines);
/// Of a part of a map, whose regions are typically `span` wide.
std::set<Link> drawnBordersOf(const Outlines& outlines, double span);

/// The shortest links that join the map into one.
std::vector<Link> crossingsFor(const Outlines& outlines, const std::set<Link>& links);

/// A stretch of a region's outline that no other region lies beside.
struct Shore {
    PlaceId place{};
    Line line;
    bool sea = true; ///< or else a land frontier
};

/// In order round each island. `foreign` is land that is not in the game.
std::vector<std::vector<Shore>> shoresOf(const Outlines& outlines, const Shape& foreign);
/// A crossing between two shores is one step of coast too.
std::vector<std::vector<PlaceId>> coastsAlong(const std::vector<std::vector<Shore>>& islands,
                                              const std::vector<Link>& crossings);

} // namespace albilande
