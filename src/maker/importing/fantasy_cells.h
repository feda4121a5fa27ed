#pragma once

#include "core/scenario.h"
#include "maker/map_file.h"

#include <set>

// What a Fantasy Map Generator's cells say beyond their outlines.

namespace albilande {

/// The cells of each region.
using Provinces = IdVector<PlaceId, std::vector<const MapFile::Feature*>>;

bool isWaterCell(const MapFile::Feature& cell);
/// Whatever covers most of each.
IdVector<PlaceId, Terrain> terrainsOfCells(const MapFile& map, const Provinces& provinces);
/// Cells list their neighbours, some of which rounding has left touching only at a point.
void linkNeighbouringCells(const Provinces& provinces, std::set<Link>& links);

} // namespace albilande
