#include "strategy/forecast.h"

#include "battle/odds.h"
#include "strategy/strategist.h"

#include <atomic>
#include <cmath>
#include <future>

namespace albilande {

namespace {

void addTo(std::int64_t& sum, std::int64_t more) {
    sum += more;
}

void addTo(std::ranges::range auto& sums, const std::ranges::range auto& more) {
    for (auto sum = sums.begin(); const auto& each : more) addTo(*sum++, each);
}

void playRuns(const Rehearsal& rehearsal, std::uint64_t seed, RunRange runs, ForecastTally& tally) {
    for (std::int64_t run = runs.first; run < runs.first + runs.count; ++run) {
        QuickDice dice(seed, static_cast<std::uint64_t>(run));
        rehearsal(dice, tally);
    }
}

/// A rough measure of time spent that is the same on every machine.
std::int64_t workIn(const ForecastTally& tally) {
    return tally.battles + tally.turns * (1 + 4 * std::ssize(tally.survives));
}

} // namespace

Assumptions usualAssumptions(const Family& family) {
    Assumptions assumptions;
    for (const Mind& mind : family.minds()) assumptions.styles.push_back(mind.style);
    return assumptions;
}

ForecastTally::ForecastTally(const Family& family)
    : sides{family.scores()[0].side, family.scores()[1].side},
      holds(family.board().holdings.size()),
      joins(family.scenario().factions.size()),
      survives(family.scenario().armies.size()) {}

ForecastTally& ForecastTally::operator+=(const ForecastTally& other) {
    for (const auto count :
         {&ForecastTally::runs, &ForecastTally::draws, &ForecastTally::unfinished,
          &ForecastTally::battles, &ForecastTally::turns})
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

ForecastTally forecast(const Family& family, const Assumptions& assumptions, RunRange runs,
                       int threads) {
    const std::int64_t batch =
        std::clamp<std::int64_t>(runs.count / (std::int64_t{16} * threads), 1, 4096);
    std::atomic<std::int64_t> taken = 0;
    const auto work = [&] {
        const Rehearsal rehearsal = strategistFor(family).rehearse(family, assumptions);
        ForecastTally tally(family);
        for (std::int64_t done = taken.fetch_add(batch); done < runs.count;
             done = taken.fetch_add(batch))
            playRuns(rehearsal, assumptions.seed,
                     {runs.first + done, std::min(batch, runs.count - done)}, tally);
        return tally;
    };
    std::vector<std::future<ForecastTally>> helpers(static_cast<std::size_t>(threads - 1));
    for (auto& helper : helpers) helper = std::async(std::launch::async, work);
    ForecastTally tally = work();
    for (auto& helper : helpers) tally += helper.get();
    return tally;
}

void refineForecast(const Family& family, const Assumptions& assumptions, std::int64_t runs,
                    const std::function<bool(const ForecastTally&)>& show) {
    constexpr std::int64_t kWorkInABatch = 30'000;
    const Rehearsal rehearsal = strategistFor(family).rehearse(family, assumptions);
    ForecastTally tally(family);
    do {
        for (const std::int64_t before = workIn(tally);
             tally.runs < runs && workIn(tally) - before < kWorkInABatch;)
            playRuns(rehearsal, assumptions.seed, {tally.runs, 1}, tally);
    } while (show(tally) && tally.runs < runs);
}

ForecastTally briefForecast(const Family& family, const Assumptions& assumptions,
                            std::int64_t runs) {
    constexpr std::int64_t kWorkInAUsualWar = 80;
    ForecastTally last(family);
    refineForecast(family, assumptions, runs, [&](const ForecastTally& tally) {
        last = tally;
        return workIn(tally) < kWorkInAUsualWar * runs;
    });
    return last;
}

Fork forkAt(const Family& family, const Assumptions& assumptions, int battle) {
    const Battle& waiting = family.book().waiting(battle);
    const auto chanceAfter = [&](FactionId winner) {
        const std::unique_ptr<Family> after = family.clone();
        FactLog unheard;
        after->command(RecordResult{battle, winner}, unheard);
        const ForecastTally tally = briefForecast(*after, assumptions, 4000);
        return tally.shareOf(tally.wins[tally.sides[0] == waiting.attacker.side ? 0 : 1]);
    };
    return {waiting.attacker.side, chanceAfter(waiting.attacker.side),
            chanceAfter(waiting.defender.side)};
}

std::optional<FactionId> foregoneWinner(const Family& family, Assumptions assumptions,
                                        const ForecastTally& tally) {
    const std::size_t leader = tally.wins[1] > tally.wins[0] ? 1 : 0;
    if (tally.shareOf(tally.wins[leader]) - tally.marginOf(tally.wins[leader]) < 0.97)
        return std::nullopt;
    assumptions.odds = OddsFrom::Flat;
    assumptions.moverWins = 0.5;
    const ForecastTally even = briefForecast(family, assumptions, 2000);
    if (even.shareOf(even.wins[leader]) < 0.9) return std::nullopt;
    return tally.sides[leader];
}

std::map<int, double> oddsOfWaitingBattles(const Family& family) {
    std::map<int, double> odds;
    for (const Battle& battle : family.book().battles())
        if (battle.ready) odds[battle.number] = attackerPercent(family.scenario(), battle) / 100.0;
    return odds;
}

} // namespace albilande
