#include "campaign/past_forecasts.h"

#include "campaign/outlook.h"

namespace albilande {

namespace {

/// As a tally counts it: for about a quarter of a second of one thread.
constexpr std::int64_t kWorkForAllTurns = 480'000;
constexpr std::int64_t kFewestWarsInATurn = 40;
constexpr std::int64_t kFairWarsInATurn = 200;
constexpr std::int64_t kMostWarsInATurn = 2000;
constexpr std::int64_t kWarsToGaugeBy = 4;

class Hindsight {
public:
    Hindsight(const Statistics& statistics, const ForecastEffort& effort)
        : m_statistics(statistics), m_effort(effort), m_today(assumptionsOf(statistics.campaign)) {}

    /// None if the rules cannot be played out from there.
    std::optional<ForecastTally> after(int turn, std::int64_t runs) const {
        if (m_effort.stop.stop_requested()) throw ForecastStopped();
        try {
            const auto war = m_statistics.campaign.at(momentAfter(turn));
            if (war->outcome()) {
                ForecastTally certain(*war);
                certain.count(war->outcome(), 0, 0);
                return certain;
            }
            if (!war->question()) return std::nullopt;
            return forecast(*war, assumedFor(*war), {0, runs}, m_effort.threads);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

private:
    std::size_t momentAfter(int turn) const {
        return m_statistics.campaign.history().askingFrom(
            m_statistics.fortunes[static_cast<std::size_t>(turn)].moment);
    }

    Assumptions assumedFor(const War& war) const {
        Assumptions assumptions = usualAssumptions(war);
        assumptions.odds = m_today.odds;
        assumptions.record = m_today.record;
        assumptions.stop = m_effort.stop;
        return assumptions;
    }

    const Statistics& m_statistics;
    const ForecastEffort& m_effort;
    Assumptions m_today;
};

} // namespace

std::vector<PastForecast> pastForecasts(const Statistics& statistics,
                                        const ForecastEffort& effort) {
    if (statistics.campaign.notebook().forecast.hidden) return {};
    const Hindsight hindsight(statistics, effort);
    const std::int64_t turns = statistics.turns();
    // A few wars from near each end tell what one costs, and whether any is ever won.
    std::int64_t work = 0;
    bool ends = false;
    for (const int turn : {0, statistics.turns() - 1})
        if (const auto tally = hindsight.after(turn, kWarsToGaugeBy)) {
            work += tally->work;
            ends = ends || !tally->noneFinished();
        }
    if (!ends) return {};
    const std::int64_t wars = kWorkForAllTurns * 2 * kWarsToGaugeBy / (work + 1);
    const std::int64_t spans =
        std::min(turns, std::clamp<std::int64_t>(wars / kFairWarsInATurn, 16, 60));
    const auto runs =
        static_cast<std::int64_t>(effort.share
                                  * static_cast<double>(std::clamp(
                                      wars / (spans + 1), kFewestWarsInATurn, kMostWarsInATurn)));
    std::vector<PastForecast> forecasts;
    for (std::int64_t span = 0; span <= spans; ++span) {
        effort.progress(static_cast<double>(span) / static_cast<double>(spans + 1));
        const auto turn = static_cast<int>(span * turns / spans);
        if (auto tally = hindsight.after(turn, std::max<std::int64_t>(runs, 1)))
            forecasts.push_back({turn, std::move(*tally)});
    }
    return forecasts;
}

} // namespace albilande
