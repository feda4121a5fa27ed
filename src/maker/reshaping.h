#pragma once

#include "maker/draft.h"

// Changes to a draft's outlines. Each throws Error, with a hint, if it would do nothing.

namespace albilande {

/// The part of the shape that no region has yet. Returns the new place's index.
std::size_t addRegion(Json& draft, const Shape& shape, const std::string& name);
/// Every region that the stroke runs right across. `nextName` names each new part,
/// which has the same home and ground. Marks and counters stay with the old name.
void splitRegions(Json& draft, const Line& stroke, const std::function<std::string()>& nextName);
/// The others are taken into the first, with their crossings, routes and armies.
void mergeRegions(Json& draft, PlaceId keeper, std::vector<PlaceId> taken);

/// Pulls every outline near `from` towards `to`, less with distance, so shared borders stay shared.
Shape pulled(const Shape& shape, Point from, Point to, double reach);
void pullBorders(Json& draft, Point from, Point to, double reach);

/// Turns the outer edge that is nearest to the point from sea to land frontier, or back.
void toggleFrontier(Json& draft, Point near);

} // namespace albilande
