#pragma once

#include "maker/draft.h"

// Invented maps. Each is drawn on a draft that has no places, with the names of its period.

namespace albilande {

struct GridSize {
    int across = 0;
    int down = 0;

    friend bool operator==(const GridSize&, const GridSize&) = default;
};

/// Regions or roads, whichever the draft has for its "map".
void drawLand(Json& draft, std::size_t places, bool withIslands, std::uint64_t seed);
void drawGrid(Json& draft, GridSize size, bool ofHexagons, std::uint64_t seed);
/// A little wider than it is tall, with as near to so many places as whole rows allow.
GridSize gridOfAbout(int places);
/// A single road, through the places in their order.
void drawLine(Json& draft, std::size_t places, std::uint64_t seed);

/// Each region becomes a town at its heart, each border a road, and what lay round them the sea.
void turnIntoRoads(Json& draft);

} // namespace albilande
