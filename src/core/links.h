#pragma once

#include "core/scenario.h"

namespace albilande {

using Neighbours = IdVector<PlaceId, std::vector<PlaceId>>;
using StepTable = IdVector<PlaceId, IdVector<PlaceId, std::uint16_t>>;

/// Each place's neighbours, in the order of the places.
Neighbours neighboursAlong(const std::vector<Link>& links, std::size_t places);
/// The fewest steps from each place to each other, or `noWay` where no links join them.
StepTable stepsBetween(const Neighbours& neighbours, std::uint16_t noWay);

} // namespace albilande
