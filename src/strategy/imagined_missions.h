#pragma once

#include "battle/missions.h"

namespace albilande {

/// What the missions that might be dealt do to a battle's odds, on the whole.
class ImaginedMissions {
public:
    ImaginedMissions(const Scenario& scenario, const PlayersGame& game)
        : m_scenario(&scenario), m_areDealt(dealsMissions(scenario, game)) {}

    /// The attacker's chance. `named` is null unless the battle has its mission already.
    int percentOf(const Mission* named, Terrain ground, bool byFleet, int plainPercent);

private:
    using ByPercent = std::array<std::int8_t, 101>; ///< 0 until it is first wanted

    int meanPercent(Terrain ground, bool byFleet, int plainPercent) const;

    const Scenario* m_scenario;
    bool m_areDealt;
    std::array<std::array<ByPercent, 2>, namesOf(Terrain{}).size()> m_means{};
};

} // namespace albilande
