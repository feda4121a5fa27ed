#include "strategy/imagined_missions.h"

namespace albilande {

int ImaginedMissions::percentOf(const Mission* named, Terrain ground, bool byFleet,
                                int plainPercent) {
    if (named) return percentUnder(*named, plainPercent);
    if (!m_areDealt) return plainPercent;
    std::int8_t& mean = m_means[static_cast<std::size_t>(ground)][byFleet ? 1 : 0]
                               [static_cast<std::size_t>(plainPercent)];
    if (mean == 0) mean = static_cast<std::int8_t>(meanPercent(ground, byFleet, plainPercent));
    return mean;
}

int ImaginedMissions::meanPercent(Terrain ground, bool byFleet, int plainPercent) const {
    const std::vector<int> weights = missionWeights(*m_scenario, ground, byFleet, plainPercent);
    std::int64_t all = 0;
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        all += weights[i];
        sum += std::int64_t{weights[i]} * percentUnder(m_scenario->missions[i], plainPercent);
    }
    return all == 0 ? plainPercent : static_cast<int>((sum + all / 2) / all);
}

} // namespace albilande
