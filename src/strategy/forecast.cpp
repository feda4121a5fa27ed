#include "strategy/forecast.h"

#include "core/alongside.h"
#include "strategy/rollout.h"

#include <atomic>
#include <cmath>
#include <future>
#include <numeric>

namespace albilande {

namespace {

void addTo(std::int64_t& sum, std::int64_t more) {
    sum += more;
}

void addTo(std::ranges::range auto& sums, const std::ranges::range auto& more) {
    for (auto sum = sums.begin(); const auto& each : more) addTo(*sum++, each);
}

/// Whether any place is held, or ever could be.
bool placesAreHeld(const War& war) {
    return war.machine().now.unheld != war.machine().now.chart->places
           || war.nextRulebook().uses(rulebook::Do::Take);
}

} // namespace

Assumptions usualAssumptions(const War& war) {
    Assumptions assumptions;
    for (const Controller& controller : war.controllers())
        assumptions.styles.push_back(controller.style);
    assumptions.record.assign(war.controllers().size(), 0.5);
    assumptions.sideStyles.resize(war.controllers().size());
    return assumptions;
}

ForecastTally::ForecastTally(const War& war)
    : wins(war.scenario().factions.size()),
      holds(placesAreHeld(war) ? war.scenario().places.size() : 0, wins),
      joins(wins.size(), wins),
      survives(war.scenario().armies.size()) {
    for (const Score& score : war.scores()) sides.push_back(score.side);
}

void ForecastTally::count(const std::optional<Outcome>& outcome, int battlesFought,
                          int turnsPlayed) {
    ++runs;
    if (!outcome)
        ++unfinished;
    else if (!outcome->winner)
        ++draws;
    else
        ++wins[*outcome->winner];
    battles += battlesFought;
    turns += turnsPlayed;
    if (std::ssize(byBattles) <= battlesFought)
        byBattles.resize(static_cast<std::size_t>(battlesFought) + 1);
    ++byBattles[static_cast<std::size_t>(battlesFought)];
}

ForecastTally& ForecastTally::operator+=(const ForecastTally& other) {
    for (const auto count :
         {&ForecastTally::runs, &ForecastTally::draws, &ForecastTally::unfinished,
          &ForecastTally::battles, &ForecastTally::turns, &ForecastTally::work})
        this->*count += other.*count;
    byBattles.resize(std::max(byBattles.size(), other.byBattles.size()));
    addTo(byBattles, other.byBattles);
    addTo(wins, other.wins);
    addTo(holds, other.holds);
    addTo(joins, other.joins);
    addTo(survives, other.survives);
    return *this;
}

double ForecastTally::marginOf(std::int64_t count) const {
    // Agresti and Coull's interval, which stays honest near 0 and 1.
    const auto trials = static_cast<double>(runs + 4);
    const double share = static_cast<double>(count + 2) / trials;
    return 1.96 * std::sqrt(share * (1 - share) / trials);
}

int ForecastTally::battlesWithin(double share) const {
    std::int64_t seen = 0;
    return static_cast<int>(
        std::ranges::find_if(byBattles,
                             [&](std::int64_t wars) { return shareOf(seen += wars) >= share; })
        - byBattles.begin());
}

std::vector<FactionId> ForecastTally::contenders() const {
    std::vector<FactionId> all = sides;
    for (const FactionId faction : wins.ids())
        if (wins[faction] > 0 && std::ranges::count(sides, faction) == 0) all.push_back(faction);
    return all;
}

ForecastTally forecast(const War& war, const Assumptions& assumptions, RunRange runs, int threads) {
    const std::int64_t batch =
        std::clamp<std::int64_t>(runs.count / (std::int64_t{16} * threads), 1, 4096);
    std::atomic<std::int64_t> taken = 0;
    const auto work = [&] {
        Rollout rollout(war, assumptions);
        ForecastTally tally(war);
        for (std::int64_t done = taken.fetch_add(batch); done < runs.count;
             done = taken.fetch_add(batch))
            for (std::int64_t run = done; run < std::min(done + batch, runs.count); ++run)
                rollout.play(runs.first + run, tally);
        return tally;
    };
    std::vector<std::future<ForecastTally>> helpers(
        static_cast<std::size_t>(std::clamp<std::int64_t>(runs.count, 1, threads) - 1));
    for (auto& helper : helpers) helper = alongside(work);
    ForecastTally tally = work();
    for (auto& helper : helpers) tally += helper.get();
    return tally;
}

void refineForecast(const War& war, const Assumptions& assumptions, std::int64_t runs,
                    const std::function<bool(const ForecastTally&)>& show) {
    constexpr std::int64_t kWorkInABatch = 30'000;
    Rollout rollout(war, assumptions);
    ForecastTally tally(war);
    do {
        for (const std::int64_t before = tally.work;
             tally.runs < runs && tally.work - before < kWorkInABatch;)
            rollout.play(tally.runs, tally);
    } while (show(tally) && tally.runs < runs);
}

ForecastTally briefForecast(const War& war, const Assumptions& assumptions, std::int64_t runs,
                            int threads) {
    constexpr std::int64_t kWorkInAUsualWar = 50;
    const std::int64_t budget = kWorkInAUsualWar * runs;
    ForecastTally tally(war);
    // The wars so far tell how many more there is time for, and the more of them the better.
    for (std::int64_t more = 1; more > 0;) {
        tally += forecast(war, assumptions, {tally.runs, more}, threads);
        more = std::min(
            {runs - tally.runs, 15 * tally.runs, (budget - tally.work) * tally.runs / tally.work});
    }
    return tally;
}

Fork forkAt(const War& war, const Assumptions& assumptions, int battle, int threads) {
    const Battle& waiting = war.book().waiting(battle);
    double luck = 0; // how far the gap between the two may be out
    const auto chanceAfter = [&](FactionId winner) {
        War after = war;
        FactLog unheard;
        try {
            after.command(RecordResult{battle, winner}, unheard);
        } catch (const Error&) {
            return 0.0; // the rules could not go on, so nobody wins
        }
        const ForecastTally tally = briefForecast(after, assumptions, 4000, threads);
        luck = std::hypot(luck, tally.marginOf(tally.wins[waiting.attacker.side]));
        return tally.shareOf(tally.wins[waiting.attacker.side]);
    };
    Fork fork{waiting.attacker.side, chanceAfter(waiting.attacker.side),
              chanceAfter(waiting.defender.side)};
    // Only the rules, and never the luck of the runs, may make a defeat look the better.
    if (fork.ifLost > fork.ifWon && fork.ifLost - fork.ifWon < luck)
        fork.ifWon = fork.ifLost = std::midpoint(fork.ifWon, fork.ifLost);
    return fork;
}

std::optional<FactionId> foregoneWinner(const War& war, Assumptions assumptions,
                                        const ForecastTally& tally) {
    const auto leader =
        static_cast<FactionId>(std::ranges::max_element(tally.wins) - tally.wins.begin());
    if (tally.shareOf(tally.wins[leader]) - tally.marginOf(tally.wins[leader]) < 0.97)
        return std::nullopt;
    assumptions.odds = OddsFrom::Flat;
    assumptions.moverWins = 0.5;
    const ForecastTally even = briefForecast(war, assumptions, 2000);
    if (even.shareOf(even.wins[leader]) < 0.9) return std::nullopt;
    return leader;
}

} // namespace albilande
