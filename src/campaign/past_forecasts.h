#pragma once

#include "campaign/statistics.h"

namespace albilande {

/// What the forecast made of the war at the end of one turn.
struct PastForecast {
    int turn = 0;
    ForecastTally tally;
};

struct ForecastEffort {
    double share = 1; ///< of the usual number of imagined wars
    int threads = 1;
    std::stop_token stop{};
    std::function<void(double)> progress = [](double) {};
};

/// From the eve of war to now, and the same every time. A long war has fewer imagined wars, at only
/// some of its turns. Empty if the player has hidden the forecast, or no imagined war ends.
/// Throws ForecastStopped.
std::vector<PastForecast> pastForecasts(const Statistics& statistics,
                                        const ForecastEffort& effort = {});

} // namespace albilande
