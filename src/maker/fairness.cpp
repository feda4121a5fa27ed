#include "maker/fairness.h"

#include "campaign/campaign.h"
#include "cartography/plane.h"
#include "maker/needs.h"
#include "strategy/forecast.h"

#include <cmath>
#include <set>

namespace albilande {

namespace {

// Work is as the forecast counts it: about 50 for a usual war.
constexpr std::int64_t kWorkOfATrial = 300'000;
constexpr std::int64_t kWorkInAll = 4'000'000;
constexpr int kMostDeals = 400;
constexpr int kEasyDeals = 30;

/// The imagined wars of one deal under one kind of odds, played only until they are clear.
class FairnessTrial {
public:
    FairnessTrial(const War& war, OddsFrom odds, std::int64_t mostRuns, const std::stop_token& stop)
        : m_war(&war), m_assumptions(usualAssumptions(war)), m_tally(war), m_mostRuns(mostRuns) {
        m_assumptions.odds = odds;
        m_assumptions.stop = stop;
    }

    /// Plays up to that share of its runs, and says whether its bias may yet be under `bar`.
    bool playTo(double share, double bar) {
        if (m_tally.runs > 0 && bias() + 2 * doubt() <= bar) return true;
        const auto runs = static_cast<std::int64_t>(share * static_cast<double>(m_mostRuns));
        if (runs > m_tally.runs)
            m_tally += forecast(*m_war, m_assumptions, {m_tally.runs, runs - m_tally.runs}, 2);
        return bias() <= bar + 1.2 * doubt();
    }

    /// How far the best or the worst side is from an equal share. Wars with no end count against
    /// it, and so do many draws.
    double bias() const {
        std::int64_t won = 0;
        for (const FactionId side : m_tally.sides) won += m_tally.wins[side];
        const double equal = m_tally.shareOf(won) / static_cast<double>(m_tally.sides.size());
        return std::max(m_tally.shareOf(m_tally.wins[strongest()]) - equal,
                        equal - m_tally.shareOf(m_tally.wins[weakest()]))
               + m_tally.shareOf(m_tally.unfinished)
               + std::max(0.0, m_tally.shareOf(m_tally.draws) - 0.25) / 2;
    }

    FactionId weakest() const { return std::ranges::min(m_tally.sides, {}, winsOf()); }
    FactionId strongest() const { return std::ranges::max(m_tally.sides, {}, winsOf()); }
    std::int64_t work() const { return m_tally.work; }

private:
    std::function<std::int64_t(FactionId)> winsOf() const {
        return [this](FactionId side) { return m_tally.wins[side]; };
    }

    /// How much greater the standard error is than it would be after all the runs.
    double doubt() const {
        return 0.5 / std::sqrt(static_cast<double>(m_tally.runs))
               - 0.5 / std::sqrt(static_cast<double>(m_mostRuns));
    }

    const War* m_war;
    Assumptions m_assumptions;
    ForecastTally m_tally;
    std::int64_t m_mostRuns;
};

struct Weighing {
    double bias = kEndless;
    FactionId weakest{};
    FactionId strongest{};
};

class Judge {
public:
    /// The table may not go by strength, so a map should be fair with even battles too.
    Judge(bool withEvenBattles, std::stop_token stop)
        : m_withEvenBattles(withEvenBattles), m_stop(std::move(stop)) {}

    /// It gives up early on a war that is plainly past `bar`.
    Weighing weigh(const Scenario& war, double bar) {
        const Campaign campaign = Campaign::begin(std::make_shared<const Scenario>(war), {}, 0);
        if (m_runs == 0) m_runs = runsToAfford(campaign.now());
        std::vector trials{FairnessTrial(campaign.now(), OddsFrom::Strength, m_runs, m_stop)};
        if (m_withEvenBattles)
            trials.emplace_back(campaign.now(), OddsFrom::Flat, m_runs / 2, m_stop);
        const FairnessTrial& worst = worstOf(trials, bar);
        for (const FairnessTrial& trial : trials) m_work += trial.work();
        return {worst.bias(), worst.weakest(), worst.strongest()};
    }

    std::int64_t work() const { return m_work; }

private:
    std::int64_t runsToAfford(const War& war) const {
        constexpr int kSample = 8;
        Assumptions assumptions = usualAssumptions(war);
        assumptions.stop = m_stop;
        const std::int64_t work = forecast(war, assumptions, {0, kSample}).work;
        return std::clamp<std::int64_t>(kWorkOfATrial * kSample / (work + 1), 200, 6000);
    }

    static const FairnessTrial& worstOf(std::vector<FairnessTrial>& trials, double bar) {
        // Most are plainly unfair, and a few wars of one kind show it.
        for (const double share : {0.025, 0.08})
            if (!trials.front().playTo(share, bar)) return trials.front();
        for (const double share : {0.17, 0.25, 0.35, 0.5, 0.7, 1.0})
            for (FairnessTrial& trial : trials)
                if (!trial.playTo(share, bar)) return trial;
        return *std::ranges::max_element(trials, {}, &FairnessTrial::bias);
    }

    bool m_withEvenBattles;
    std::stop_token m_stop;
    std::int64_t m_runs = 0;
    std::int64_t m_work = 0;
};

/// The same only for wars that are set out alike.
std::string fingerprintOf(const Scenario& war) {
    std::string text;
    const auto add = [&](auto number) { text += std::to_string(number) + ' '; };
    for (const Place& place : war.places) {
        add(place.home ? indexOf(*place.home) + 1 : 0);
        for (const auto& [name, value] : place.has) text.append(name).append(value);
    }
    for (const MapArmy& army : war.armies) {
        add(army.place ? indexOf(*army.place) + 1 : 0);
        for (const UnitCount& line : army.units) add(line.units);
    }
    for (const Faction& faction : war.factions)
        for (const MusterLine& line : faction.muster.full) add(line.units.bonus);
    return text;
}

} // namespace

Scenario fairestDeal(Dealer& dealer, const std::stop_token& stop) {
    Scenario best = dealer.deal();
    const auto sides = std::ranges::count(best.factions, true, &Faction::isMain);
    if (sides == 1 || isPlayedByHand(*best.rulebook)) return best;
    // Equal armies are worth more to a player than the last few points.
    double fairEnough = sides == 2 ? 0.02 : 0.035;
    if (dealer.hasOnlyForces()) fairEnough = 0.045;

    Judge judge(!dealer.hasOnlyForces(), stop);
    Weighing lowest = judge.weigh(best, fairEnough);
    std::set tried{fingerprintOf(best)};
    for (int deals = 1; deals < kMostDeals && lowest.bias > fairEnough && judge.work() < kWorkInAll;
         ++deals) {
        // At first only a fair one will do. If that is hard to find, the best so far is improved.
        const bool isHard = deals > kEasyDeals || judge.work() > kWorkInAll / 5;
        Scenario war = isHard && deals % 3 != 0
                           ? dealer.tilted(best, lowest.weakest, lowest.strongest)
                           : dealer.deal();
        if (!tried.insert(fingerprintOf(war)).second) continue;
        const Weighing weighing =
            judge.weigh(war, isHard ? std::max(fairEnough, lowest.bias - 0.02) : fairEnough);
        if (weighing.bias >= lowest.bias) continue;
        lowest = weighing;
        best = std::move(war);
    }
    return best;
}

} // namespace albilande
