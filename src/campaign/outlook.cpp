#include "campaign/outlook.h"

namespace albilande {

Assumptions assumptionsOf(const Campaign& campaign) {
    Assumptions assumptions = usualAssumptions(campaign.now());
    assumptions.odds = campaign.notebook().forecast.odds;
    // Laplace's rule, so that one win does not read as certainty.
    double won = 1;
    double played = 2;
    const FactionId first = campaign.now().scores().front().side;
    for (const BattleRecord& battle : campaign.annals().battles) {
        if (!battle.winner() || battle.fought->dice) continue;
        ++played;
        won += battle.winner() == first ? 1 : 0;
    }
    assumptions.firstSideWins = won / played;
    return assumptions;
}

} // namespace albilande
