// Whole runs of albilande-cli, from its start to its exit.

#include "storage/files.h"
#include "tests/bench/workload.h"

#include <QProcess>

namespace albilande {

namespace {

void runCommand(benchmark::State& state, const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    timeRun(state, [&] {
        process.start(programPath("albilande-cli"), arguments);
        process.waitForFinished(-1);
    });
    if (process.exitCode() != 0) state.SkipWithError(process.readAllStandardError().constData());
}

QString longSheet() {
    QByteArray sheet = "battle,winner,notes\n";
    for (int row = 0; row < 5000; ++row)
        sheet += QByteArray::number(row % 3 + 1) + ",draw,Another fine game\n";
    writeFile(scratchPath("long.csv"), sheet);
    return scratchPath("long.csv");
}

/// In `line`, @ stands for the scratch folder.
void addCommand(const Workload& load, const std::string& name, const QString& line) {
    addBenchmark("cli/" + load.name + '/' + name, load.name == "large" ? 1 : 3,
                 [&load, line](benchmark::State& state) {
                     longSheet();
                     for ([[maybe_unused]] const auto run : state) {
                         QStringList words =
                             line.split(' ').replaceInStrings("@", scratchPath({}) + '/');
                         words.insert(1, load.copy());
                         runCommand(state, words);
                     }
                 });
}

} // namespace

void addCommandBenchmarks() {
    for (const Workload& load : workloads()) {
        addCommand(load, "status", "status --json");
        addCommand(load, "forecast", "forecast");
        addCommand(load, "auto_turn", "auto --until turn");
        addCommand(load, "pack", "pack @war.albilande-pack");
        if (load.name == "usual") addCommand(load, "cards.pdf", "export @cards.pdf --what cards");
        addCommand(load, "import_5000_rows", "import @long.csv --correct");
        for (const QString file :
             {"map.png", "map.svg", "map.pdf", "briefing.pdf", "briefing.html", "armies.pdf",
              "blank.pdf", "results.csv", "chronicle.html", "chronicle.md", "replay.gif"})
            addCommand(load, file.toStdString(),
                       "export @" + file + " --what " + file.section('.', 0, 0));
    }
}

} // namespace albilande
