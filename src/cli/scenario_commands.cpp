#include "cli/commands.h"
#include "maker/editable.h"
#include "maker/generator.h"
#include "maker/geojson.h"
#include "storage/files.h"
#include "storage/period.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "storage/scenario_writer.h"

#include <QRandomGenerator>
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

} // namespace

void makeScenario(const Arguments& arguments, const Console& console) {
    const std::string period = periodIn(arguments);
    const Json draft = namingFile(pathIn(arguments), [&] {
        return generateScenario(
            {.rules = arguments.family,
             .seed = seedIn(arguments).value_or(QRandomGenerator::global()->generate()),
             .places = arguments.places,
             .period = period});
    });
    writeScenario(draft, arguments, console);
}

void importMap(const Arguments& arguments, const Console& console) {
    const std::string period = periodIn(arguments);
    const QString map = QString::fromStdString(arguments.otherFile);
    writeScenario(namingFile(map,
                             [&] {
                                 return scenarioFrom(GeoJson::fromFile(map), titleFromFileName(map),
                                                     arguments.nameProperty, period);
                             }),
                  arguments, console);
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
    const auto scenario = loadScenario(QString::fromStdString(arguments.file));
    console.out << arguments.file << " is ready to play: " << summaryOf(*scenario) << '\n';
}

} // namespace albilande::cli
