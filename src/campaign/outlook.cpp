#include "campaign/outlook.h"

namespace albilande {

Assumptions assumptionsOf(const Campaign& campaign) {
    Assumptions assumptions = usualAssumptions(campaign.now());
    assumptions.odds = campaign.notebook().forecast.odds;
    // Laplace's rule, so that one win does not read as certainty.
    const std::size_t factions = campaign.scenario().factions.size();
    IdVector<FactionId, double> won(factions, 1);
    IdVector<FactionId, double> played(factions, 2);
    for (const BattleRecord& battle : campaign.annals().battles) {
        if (!battle.winner() || battle.fought->dice) continue;
        ++won[*battle.winner()];
        ++played[battle.ready->attackers.front()];
        ++played[battle.ready->defenders.front()];
    }
    for (const FactionId side : won.ids()) assumptions.record[side] = won[side] / played[side];
    return assumptions;
}

} // namespace albilande
