#pragma once

#include "campaign/campaign.h"

namespace albilande {

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int battles() const { return won + drawn + lost; }
};

struct FactionRecord {
    Tally attacking; ///< in battles that it led
    Tally defending;
    int regionsTaken = 0;
    int regionsLost = 0;
};

/// A named company, and the battles at which it was present.
struct ServiceRecord {
    std::string name;
    TroopId troop{};
    FactionId faction{};
    Tally tally{};
    std::vector<int> battles{};
};

IdVector<FactionId, FactionRecord> factionRecords(const Campaign& campaign);
/// The longest service first.
std::vector<ServiceRecord> serviceRecords(const Campaign& campaign);

} // namespace albilande
