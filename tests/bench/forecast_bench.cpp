// Imagined wars a second, beside the one loop that is written for speed alone.

#include "campaign/outlook.h"
#include "document/document.h"
#include "tests/bench/workload.h"
#include "tests/support/script.h"

#include <QProcess>

namespace albilande {

namespace {

void bareLoop(benchmark::State& state) {
    for ([[maybe_unused]] const auto run : state) {
        QProcess process;
        timeRun(state, [&] {
            process.start(programPath("bare_loop"),
                          {ALBILANDE_SOURCE_DIR "/data/scenarios/olde-albilande.json", "500000"});
            process.waitForFinished();
        });
        state.counters["runs_a_second"] =
            Json::parse(process.readAll().toStdString())["runs_per_second"].get<double>();
    }
}

void evenWars(benchmark::State& state, const Family& start, std::int64_t runs, int threads) {
    Assumptions assumptions{OddsFrom::Flat};
    assumptions.styles.assign(start.scenario().factions.size(), PlayStyle::Random);
    std::int64_t battles = 0;
    double seconds = 0;
    for ([[maybe_unused]] const auto run : state)
        seconds += timeRun(
            state, [&] { battles += forecast(start, assumptions, {0, runs}, threads).battles; });
    state.counters["runs_a_second"] = static_cast<double>(runs * state.iterations()) / seconds;
    state.counters["ns_a_battle"] = std::round(1e9 * seconds / static_cast<double>(battles));
}

} // namespace

void addForecastBenchmarks() {
    addBenchmark("forecast/bare_loop", 2, bareLoop);
    for (const int threads : {1, 2})
        addBenchmark("forecast/usual/threads:" + std::to_string(threads), 2,
                     [threads](benchmark::State& state) {
                         evenWars(state, Script().campaign.now(), 500'000, threads);
                     });
    addBenchmark("forecast/large/threads:1", 2, [](benchmark::State& state) {
        evenWars(state, Script({"years=50"}, scenarioFrom(largeMap())).campaign.now(), 3000, 1);
    });
    for (const Workload& load : workloads())
        addBenchmark("forecast/" + load.name + "/first_figures", 5,
                     [&load](benchmark::State& state) {
                         const Campaign campaign = readCampaign(load.copy());
                         for ([[maybe_unused]] const auto run : state)
                             timeRun(state, [&] {
                                 refineForecast(campaign.now(), assumptionsOf(campaign), 40'000,
                                                [](const ForecastTally&) { return false; });
                             });
                     });
}

} // namespace albilande
