#pragma once

#include "campaign/campaign.h"
#include "strategy/coverage.h"
#include "text/log_line.h"

// Trying a rulebook out, with nothing saved.
namespace albilande {

/// Where a rulebook would be played. It shares nothing that changes, so any thread may use it.
struct ProvingGround {
    std::shared_ptr<const Scenario> draft{};   ///< which has been given the rulebook already
    std::shared_ptr<const Campaign> running{}; ///< or else a campaign, which has not

    /// The war as it would stand under the rulebook, with dice of its own, so that the real ones
    /// are not given away. Throws Error if it cannot be played so.
    Campaign under(const Rulebook& book) const;
};

/// Answers for everyone until a turn has been played under the latest rules, and tells it from its
/// beginning. Throws Error if the rules cannot go on.
std::vector<LogLine> tryTurn(Campaign& campaign);

struct LineRange {
    int first = 0;
    int last = 0;
};

/// Of lines that are in order.
std::vector<LineRange> rangesOf(const std::vector<int>& lines);
std::string neverRan(const LineRange& range, std::int64_t wars);

} // namespace albilande
