#pragma once

#include "campaign/annals.h"

namespace albilande {

/// A battle at which a unit or a commander served.
struct Tour {
    const BattleRecord* battle = nullptr;
    bool attacked = false;
    bool wasLost = false; ///< the unit was, whoever won

    bool won() const;
    /// A victory that it lived through.
    bool isHonour() const { return won() && !wasLost; }
};

/// The battles of each unit and commander, by its id, in the order in which they were called.
using ServiceRecords = std::map<std::string, std::vector<Tour>, std::less<>>;

/// From the battles that were fought by that moment.
ServiceRecords serviceRecordsOf(const Scenario& scenario, const Annals& annals, std::size_t moment);

} // namespace albilande
