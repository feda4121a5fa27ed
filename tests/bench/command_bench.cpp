// Whole runs of albilande-cli, from its start to its exit.

#include "storage/files.h"
#include "tests/bench/workload.h"
#include "tests/support/workbooks.h"

#include <QProcess>
#include <nlohmann/json.hpp>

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

/// The same 5,000 rows in each format.
void writeLongSheets() {
    const QByteArrayList headings{"battle",          "winner",          "date",    "margin",
                                  "attacker_losses", "defender_losses", "weather", "notes"};
    QByteArray csv;
    QByteArray xlsx;
    QByteArray ods;
    Json json = Json::array();
    for (int row = 0; row <= 5000; ++row) {
        const QByteArrayList cells =
            row == 0
                ? headings
                : QByteArrayList{QByteArray::number(row % 3 + 1),
                                 "draw",
                                 "14/03/2026",
                                 "3-1",
                                 "2",
                                 "5",
                                 "Rain",
                                 "Another fine game and the pikes held " + QByteArray::number(row)};
        csv += cells.join(',') + '\n';
        xlsx += "<row><c t='inlineStr'><is><t>"
                + cells.join("</t></is></c><c t='inlineStr'><is><t>") + "</t></is></c></row>";
        const QByteArray cell = "<t:table-cell o:value-type='string'><x:p>";
        ods += "<t:table-row>" + cell + cells.join("</x:p></t:table-cell>" + cell)
               + "</x:p></t:table-cell></t:table-row>";
        if (row == 0) continue;
        Json& object = json.emplace_back();
        for (qsizetype i = 0; i < cells.size(); ++i)
            object[headings[i].toStdString()] = cells[i].toStdString();
    }
    writeFile(scratchPath("long.csv"), csv);
    writeFile(scratchPath("long.json"), QByteArray::fromStdString(json.dump()));
    writeFile(scratchPath("long.xlsx"), zipOfParts(xlsxParts(xlsx)));
    writeFile(scratchPath("long.ods"), zipOfParts(odsParts(ods)));
}

/// In `line`, @ stands for the scratch folder.
void addCommand(const Workload& load, const std::string& name, const QString& line) {
    addBenchmark("cli/" + load.name + '/' + name, load.name == "large" ? 1 : 3,
                 [&load, line](benchmark::State& state) {
                     if (line.startsWith("import")) writeLongSheets();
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
        for (const QString format : {"csv", "json", "xlsx", "ods"})
            addCommand(load, "import_5000_rows." + format.toStdString(),
                       "import @long." + format + " --correct");
        for (const QString file :
             {"map.png", "map.svg", "map.pdf", "briefing.pdf", "briefing.html", "armies.pdf",
              "blank.pdf", "results.csv", "results.xlsx", "chronicle.html", "chronicle.md",
              "chronicle.pdf", "post.html", "replay.gif", "statistics.html", "statistics.xlsx"})
            addCommand(load, file.toStdString(),
                       "export @" + file + " --what " + file.section('.', 0, 0));
    }
}

} // namespace albilande
