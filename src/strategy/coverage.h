#pragma once

#include "strategy/forecast.h"

namespace albilande {

/// What imagined wars show of a rulebook's lines.
struct Coverage {
    std::int64_t wars = 0;
    /// In order. Lines that only the player or the umpire can set going are never among them, nor
    /// is any line of a rulebook that is played by hand.
    std::vector<int> idleLines{};
    std::vector<int> linesRun{};
    std::string trouble{}; ///< why the first war that could not go on was stopped
};

/// Plays wars from the start, under the rules that `war` has or waits for, until every line has
/// run, `isEnough` says so, or a second or so has gone by. Unlike a forecast's, these wars have
/// draws, unwise choices and other house rules too. They run a marked copy of the rulebook, so the
/// machine does nothing for them that a forecast would pay for. Throws ForecastStopped.
Coverage coverageOf(const War& war, const Assumptions& assumptions,
                    const std::function<bool(const Coverage&)>& isEnough = {});

} // namespace albilande
