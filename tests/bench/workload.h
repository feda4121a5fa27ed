#pragma once

#include "core/json_cursor.h"

#include <QString>
#include <benchmark/benchmark.h>
#include <functional>

namespace albilande {

/// A campaign to measure on. Each is played once, when it is first needed.
struct Workload {
    std::string name;
    std::function<QByteArray()> save;

    /// A fresh copy's path.
    QString copy() const;
};

const std::vector<Workload>& workloads();
/// Each shipped scenario, after its first turn.
const std::vector<Workload>& shippedWorkloads();
/// 210 regions in a lattice, between two main shires and three minor ones.
Json largeMap();
QString scratchPath(const QString& name);
QString programPath(const QString& name);

/// `measure` gives each run's time to the state.
void addBenchmark(const std::string& name, int runs,
                  const std::function<void(benchmark::State&)>& measure);
/// Times `work` as one run, notes the slowest, and gives the seconds.
double timeRun(benchmark::State& state, const std::function<void()>& work);

void addLaunchBenchmarks();
void addWindowBenchmarks();
void addCommandBenchmarks();
void addForecastBenchmarks();
void addMakerBenchmarks();

} // namespace albilande
