// From starting a program to its pixels being on the screen, and the memory that it then holds.

#include "tests/bench/workload.h"

#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

namespace albilande {

namespace {

bool isPainted() {
    return QGuiApplication::primaryScreen()
               ->grabWindow(0, 600, 400, 1, 1)
               .toImage()
               .pixelColor(0, 0)
           != Qt::black;
}

double residentMegabytes(const QProcess& process) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    if (!status.open(QIODevice::ReadOnly)) return 0;
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void launch(benchmark::State& state, const QString& program,
            const std::function<QStringList()>& arguments) {
    for ([[maybe_unused]] const auto run : state) {
        const QStringList words = arguments();
        QProcess process;
        timeRun(state, [&] {
            process.start(programPath(program), words);
            for (int waited = 0; !isPainted() && waited < 10'000; ++waited) QThread::msleep(1);
        });
        if (!isPainted()) state.SkipWithError("no window appeared");
        QThread::msleep(500);
        state.counters["memory_MB"] = std::round(residentMegabytes(process));
        process.kill();
        process.waitForFinished();
        QThread::msleep(100);
    }
}

} // namespace

void addLaunchBenchmarks() {
    addBenchmark("launch/bare_window", 8, [](benchmark::State& state) {
        launch(state, "bare_window", [] { return QStringList(); });
    });
    addBenchmark("launch/start_screen", 8, [](benchmark::State& state) {
        launch(state, "albilande", [] { return QStringList(); });
    });
    for (const Workload& load : shippedWorkloads())
        addBenchmark("launch/shipped/" + load.name, 3, [&load](benchmark::State& state) {
            launch(state, "albilande", [&] { return QStringList{load.copy()}; });
        });
    for (const Workload& load : workloads())
        addBenchmark("launch/" + load.name, 8, [&load](benchmark::State& state) {
            launch(state, "albilande", [&] { return QStringList{load.copy()}; });
        });
}

} // namespace albilande
