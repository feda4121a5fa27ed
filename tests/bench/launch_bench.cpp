// From starting a program to its pixels being on the screen, and the memory that it then holds.

#include "tests/bench/workload.h"

#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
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

void startUntilPainted(QProcess& process, const QString& program, const QStringList& arguments) {
    process.start(programPath(program), arguments);
    for (int waited = 0; !isPainted() && waited < 10'000; ++waited) QThread::msleep(1);
}

void stop(QProcess& process) {
    process.kill();
    process.waitForFinished();
    QThread::msleep(100);
}

void launch(benchmark::State& state, const QString& program,
            const std::function<QStringList()>& arguments) {
    QProcess warming;
    startUntilPainted(warming, program, arguments());
    stop(warming);
    for ([[maybe_unused]] const auto run : state) {
        const QStringList words = arguments();
        QProcess process;
        timeRun(state, [&] { startUntilPainted(process, program, words); });
        if (!isPainted()) state.SkipWithError("no window appeared");
        QThread::msleep(500);
        state.counters["memory_MB"] = std::round(residentMegabytes(process));
        stop(process);
    }
}

/// The first opening of a map has to work it out, and later ones find it in the cache.
void addLaunchesOf(const std::string& name, const Workload& load, int runs) {
    for (const bool isFirst : {true, false})
        addBenchmark(
            name + (isFirst ? "/first" : "/again"), runs,
            [&load, isFirst](benchmark::State& state) {
                launch(state, "albilande", [&] {
                    if (isFirst)
                        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                             + "/Albilande/maps")
                            .removeRecursively();
                    return QStringList{load.copy()};
                });
            });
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
        addLaunchesOf("launch/shipped/" + load.name, load, 3);
    for (const Workload& load : workloads()) addLaunchesOf("launch/" + load.name, load, 8);
}

} // namespace albilande
