#pragma once

#include "campaign/service_records.h"
#include "campaign/statistics.h"

namespace albilande {

/// A regiment or a commander that has been in a battle.
struct Veteran {
    std::string name; ///< empty for a commander who has none
    FactionId faction{};
    std::optional<TroopId> troop{}; ///< of a regiment
    std::optional<ArmyId> army{};   ///< that a commander leads
    std::vector<Tour> tours{};
    Tally tally{};
    int honours = 0; ///< victories that it lived through
    int timesLost = 0;
};

/// The most honoured first. It points into the statistics.
struct RollOfHonour {
    std::vector<Veteran> regiments;
    std::vector<Veteran> commanders;
};

/// Slow for a war of release 1.0, whose every battle has to be looked up. Throws Error if the
/// record is damaged.
RollOfHonour rollOfHonour(const Statistics& statistics);

} // namespace albilande
