// Imagined wars a second, beside the one loop that is written for speed alone.

#include "campaign/outlook.h"
#include "document/document.h"
#include "rulebook/compile.h"
#include "storage/scenario_file.h"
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

void evenWars(benchmark::State& state, const War& start, std::int64_t runs, int threads) {
    Assumptions assumptions = usualAssumptions(start);
    assumptions.odds = OddsFrom::Flat;
    std::ranges::fill(assumptions.styles, PlayStyle::Random);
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
                         evenWars(state, Script().campaign.now(), 100'000, threads);
                     });
    addBenchmark("forecast/large/threads:1", 2, [](benchmark::State& state) {
        evenWars(state, Script({"years=50"}, scenarioFrom(largeMap())).campaign.now(), 1000, 1);
    });
    for (const QString& name : shippedScenarios())
        addBenchmark(
            "forecast/" + name.toStdString() + "/10000_wars", 1, [name](benchmark::State& state) {
                const Script war({}, loadScenario(name));
                for ([[maybe_unused]] const auto run : state)
                    timeRun(state, [&] {
                        forecast(war.campaign.now(), assumptionsOf(war.campaign), {0, 10'000});
                    });
            });
    for (const auto* name : {"area", "point-to-point"})
        addBenchmark(
            std::string("rulebook/") + name + "/check_and_compile", 20,
            [name](benchmark::State& state) {
                const std::string source = scenarioFrom(testScenario(name))->rulebook->source;
                for ([[maybe_unused]] const auto run : state)
                    timeRun(state, [&] { benchmark::DoNotOptimize(rulebook::check(source)); });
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
