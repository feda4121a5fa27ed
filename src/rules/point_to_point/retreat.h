#pragma once

#include "rules/point_to_point/theatre.h"

namespace albilande::roads {

/// Where a beaten army can go, and what stands in its way.
struct Retreats {
    std::vector<std::vector<PlaceId>> routes; ///< one to each possible end, from the battle's node
    std::vector<PlaceId> barred;
    std::vector<PlaceId> crowded;
};

/// Of exactly so many steps. Throws Error if a dense web of roads has too many ways to try.
Retreats retreatsFrom(const Theatre& theatre, const Encounter& fight, ArmyId loser, int steps);

} // namespace albilande::roads
