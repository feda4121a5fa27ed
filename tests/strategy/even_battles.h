#pragma once

#include "strategy/forecast.h"
#include "tests/support/script.h"

namespace albilande {

inline Assumptions evenBattles(const Script& war, PlayStyle style = PlayStyle::Random) {
    Assumptions assumptions = usualAssumptions(war.campaign.now());
    assumptions.odds = OddsFrom::Flat;
    std::ranges::fill(assumptions.styles, style);
    return assumptions;
}

inline double shareOfFirstSide(const ForecastTally& tally) {
    return tally.shareOf(tally.wins[tally.sides.front()]);
}

} // namespace albilande
