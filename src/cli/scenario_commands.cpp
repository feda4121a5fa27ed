#include "cli/commands.h"
#include "core/spelling.h"
#include "maker/editable.h"
#include "maker/frontiers.h"
#include "maker/generator.h"
#include "maker/map_import.h"
#include "maker/set_out.h"
#include "maker/traced_map.h"
#include "publish/photos.h"
#include "storage/files.h"
#include "storage/period.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "storage/scenario_writer.h"

#include <QRandomGenerator>
#include <climits>
#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {
namespace {

std::string summaryOf(const Scenario& scenario) {
    return scenario.title + " (" + (scenario.rules.empty() ? "its own" : scenario.rules)
           + " rules, " + std::to_string(scenario.places.size()) + " places, "
           + std::to_string(scenario.factions.size()) + " factions)";
}

void writeScenario(const Json& draft, const Arguments& arguments, const Console& console) {
    const QString path = pathIn(arguments);
    const std::string summary =
        namingFile(path, [&] { return summaryOf(*readScenario(JsonCursor(draft))); });
    writeOutput(path, replaceIn(arguments), namingFile(path, [&] { return scenarioText(draft); }));
    console.out << "Wrote " << arguments.file << ": " << summary << '\n';
}

/// Checked first, so that a slip is not blamed on a file.
std::string periodIn(const Arguments& arguments) {
    if (arguments.period) periodNamed(*arguments.period);
    return arguments.period.value_or("");
}

Line pixelsIn(const std::vector<std::string>& typed, const std::string& option, QSize picture) {
    Line pixels;
    for (const std::string& text : typed) {
        const QStringList parts = QString::fromStdString(text).split(',');
        bool isX = false;
        bool isY = false;
        const Point at{parts.front().toDouble(&isX), parts.back().toDouble(&isY)};
        if (parts.size() != 2 || !isX || !isY)
            throw Error(option + ": " + inQuotes(text) + " is not a pixel; give it as X,Y");
        if (!Bounds{{}, {1.0 * picture.width(), 1.0 * picture.height()}}.contains(at))
            throw Error(option + ": " + inQuotes(text) + " is outside the picture, which is "
                        + std::to_string(picture.width()) + " by "
                        + std::to_string(picture.height()));
        pixels.push_back(at);
    }
    return pixels;
}

/// Among made-up factions. A lone region stays with the first.
void shareOutAfresh(Json& draft) {
    if (draft["places"].size() < 2) return;
    draft["factions"].clear();
    divideAmongFactions(draft, usualMinors(draft["places"].size()), 1);
}

} // namespace

void makeScenario(const Arguments& arguments, const Console& console) {
    const std::string period = periodIn(arguments);
    const Json draft = namingFile(pathIn(arguments), [&] {
        return generateScenario(
            {.rules = arguments.rulebook.value_or(""),
             .seed = seedIn(arguments).value_or(QRandomGenerator::global()->generate()),
             .places = arguments.places,
             .period = period,
             .sides = arguments.sides,
             .map = named<MapKind>(arguments.map)});
    });
    writeScenario(draft, arguments, console);
}

void importMap(const Arguments& arguments, const Console& console) {
    const QString path = QString::fromStdString(arguments.otherFile);
    const MapChoices choices{titleFromFileName(path), arguments.nameProperty, periodIn(arguments),
                             arguments.inland};
    ImportedMap map = namingFile(path, [&] { return draftFromMap(readMapFile(path), choices); });
    shareOutAfresh(map.draft);
    writeScenario(map.draft, arguments, console);
    for (const std::string& remark : map.remarks) console.out << remark << '\n';
}

void traceMap(const Arguments& arguments, const Console& console) {
    const QString path = QString::fromStdString(arguments.otherFile);
    Json draft = blankDraft("area", titleFromFileName(path), periodIn(arguments));
    const QImage picture = readPicture(path, INT_MAX);
    const Tracer::Clicks clicks{pixelsIn(arguments.clicks, "--at", picture.size()),
                                pixelsIn(arguments.seaClicks, "--sea", picture.size())};
    namingFile(path, [&] { traceIntoDraft(draft, picture, clicks); });
    if (arguments.inland) surroundWithLand(draft);
    constexpr int kKeptSide = 3000;
    const bool tooLarge = std::max(picture.width(), picture.height()) > kKeptSide;
    const QImage kept = tooLarge ? picture.scaled(kKeptSide, kKeptSide, Qt::KeepAspectRatio,
                                                  Qt::SmoothTransformation)
                                 : picture;
    draft["pictures"]["map"] = jpegOf(kept).toBase64().toStdString();
    draft["backdrop"]["picture"] = "map";
    draft["backdrop"]["corners"] = {{0, 0}, {picture.width(), picture.height()}};
    shareOutAfresh(draft);
    writeScenario(draft, arguments, console);
}

void listScenarios(const Arguments& arguments, const Console& console) {
    nlohmann::json list = nlohmann::json::array();
    for (const QString& name : shippedScenarios()) {
        const auto scenario = loadScenario(name);
        list.push_back(
            {{"name", name.toStdString()}, {"title", scenario->title}, {"rules", scenario->rules}});
        if (!arguments.json)
            console.out << name.toStdString() << "  " << summaryOf(*scenario) << '\n';
    }
    if (arguments.json) console.out << list.dump() << '\n';
}

void listPeriods(const Arguments& arguments, const Console& console) {
    Json list = Json::array();
    for (const std::string& name : shippedPeriods()) {
        const Json period = periodNamed(name);
        list.push_back({{"name", name}, {"title", period["name"]}, {"about", period["about"]}});
        if (!arguments.json)
            console.out << name << "  " << period["about"].get<std::string>() << '\n';
    }
    if (arguments.json) console.out << list.dump() << '\n';
}

void checkScenario(const Arguments& arguments, const Console& console) {
    const auto scenario = loadScenario(pathIn(arguments));
    console.out << arguments.file << " is ready to play: " << summaryOf(*scenario) << '\n';
}

} // namespace albilande::cli
