#include "tests/bench/workload.h"

#include "storage/save_file.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace albilande {

namespace {

const Folder& scratch() {
    static const Folder kFolder;
    return kFolder;
}

/// With a battle waiting after so many turns, from the first seed whose war lasts that long.
QByteArray playedFor(int turns, const std::shared_ptr<const Scenario>& scenario) {
    for (std::uint64_t seed = 1;; ++seed) {
        Script war({scenario->armies.empty() ? "years=60" : "losses_to_remove=3"}, scenario, seed);
        while (war.campaign.now().question() && war.campaign.now().turn() <= turns)
            war.play("prepare; auto");
        if (war.play("prepare").campaign.now().question())
            return SaveWriter().bytesOf(Snapshot(war.campaign));
    }
}

Workload workload(std::string name, int turns,
                  std::function<std::shared_ptr<const Scenario>()> scenario) {
    return {std::move(name),
            [turns, scenario = std::move(scenario), bytes = std::make_shared<QByteArray>()] {
                if (bytes->isEmpty()) *bytes = playedFor(turns, scenario());
                return *bytes;
            }};
}

} // namespace

QString Workload::copy() const {
    static int copies = 0;
    return scratch().write(QString("%1-%2.albilande").arg(name.c_str()).arg(++copies), save());
}

const std::vector<Workload>& workloads() {
    static const std::vector kAll{
        workload("usual", 30, oldeAlbilande),
        workload("large", 300, [] { return scenarioFrom(largeMap()); }),
        workload("roads", 3, [] { return loadScenario("sumer-and-akkad"); })};
    return kAll;
}

const std::vector<Workload>& shippedWorkloads() {
    static const std::vector kAll = [] {
        std::vector<Workload> all;
        for (const QString& name : shippedScenarios())
            all.push_back({name.toStdString(), [name] {
                               Script war({}, loadScenario(name));
                               return SaveWriter().bytesOf(Snapshot(war.play("turn").campaign));
                           }});
        return all;
    }();
    return kAll;
}

QString scratchPath(const QString& name) {
    return scratch().path(name);
}

QString programPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

void addBenchmark(const std::string& name, int runs,
                  const std::function<void(benchmark::State&)>& measure) {
    benchmark::RegisterBenchmark(name.c_str(), measure)
        ->Iterations(runs)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

double timeRun(benchmark::State& state, const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    state.SetIterationTime(milliseconds / 1e3);
    state.counters["worst_ms"] =
        std::max<double>(state.counters["worst_ms"], std::round(milliseconds));
    return milliseconds / 1e3;
}

Json largeMap() {
    constexpr int kAcross = 15;
    constexpr int kDown = 14;
    Json map = twoValleys();
    for (const auto* key :
         {"troops", "muster", "cards", "terrain_cards", "weather", "places", "links"})
        map.erase(key);
    for (const auto* id : {"west", "mid", "east"})
        map["factions"].push_back({{"id", id}, {"name", id}});
    const auto id = [](int x, int y) { return "r" + std::to_string(y * kAcross + x); };
    for (int y = 0; y < kDown; ++y)
        for (int x = 0; x < kAcross; ++x) {
            const std::size_t home =
                x < 12 ? static_cast<std::size_t>(y / 7) : 2 + static_cast<std::size_t>(y / 5);
            map["places"].push_back(
                {{"id", id(x, y)},
                 {"name", "Region " + id(x, y).substr(1)},
                 {"home", map["factions"][home]["id"]},
                 {"terrain", namesOf(Terrain{})[static_cast<std::size_t>(x * y % 7)]},
                 {"at", {x * 100 + y % 2 * 50, y * 87}}});
            if (x > 0) map["links"].push_back({id(x - 1, y), id(x, y)});
            if (y > 0) map["links"].push_back({id(x, y - 1), id(x, y)});
        }
    return map;
}

} // namespace albilande
