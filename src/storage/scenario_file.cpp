#include "storage/scenario_file.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"
#include "storage/format_1/scenario.h"
#include "storage/json_text.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr auto kShippedFolder = ":/data/scenarios/";

QString pathOfScenario(const QString& nameOrPath) {
    const QStringList shipped = shippedScenarios();
    if (shipped.contains(nameOrPath)) return kShippedFolder + nameOrPath + ".json";
    if (!QFileInfo::exists(nameOrPath))
        throw FileError(nameOrPath,
                        Say::tr("there is no such file, and the shipped scenarios are: %1",
                                shipped.join(", ")));
    return nameOrPath;
}

bool isUnitCount(const Json& count) {
    return count.is_number_integer() && count >= 0 && count <= limits::kUnitsInAList;
}

/// Units are numbered in the order in which they were typed, which only a list can keep.
void listUnits(Json& army, const std::map<const Json*, std::size_t>& positions) {
    if (!army.contains("units") || !army["units"].is_object()
        || !std::ranges::all_of(army["units"], isUnitCount))
        return;
    std::map<std::size_t, Json> lines;
    for (const auto& line : army["units"].items())
        lines[positions.at(&line.value())] = {{"troop", line.key()}, {"units", line.value()}};
    Json& list = army["units"] = Json::array();
    for (auto& [position, line] : lines) list.push_back(std::move(line));
}

bool isOfVersion1(const Json& scenario) {
    return scenarioVersion(JsonCursor(scenario)) == 1;
}

} // namespace

QStringList shippedScenarios() {
    QStringList list;
    for (const QFileInfo& file : QDir(kShippedFolder).entryInfoList(QDir::Files, QDir::Name))
        list << file.baseName();
    list.move(list.indexOf(kDefaultScenario), 0);
    return list;
}

QByteArray scenarioFileText(const QString& nameOrPath) {
    return readFile(pathOfScenario(nameOrPath), limits::kFileBytes);
}

Json parseScenario(const QByteArray& bytes) {
    std::map<const Json*, std::size_t> positions;
    Json scenario = parseJson(bytes, scenarioLimits(), limits::kScenarioValues,
                              [&](const std::string& part, const Json& member) {
                                  if (part == "armies")
                                      positions.emplace(&member, positions.size());
                              });
    if (scenario.contains("armies") && scenario["armies"].is_array())
        for (Json& army : scenario["armies"]) listUnits(army, positions);
    return scenario;
}

void completeScenario(Json& typed) {
    if (isOfVersion1(typed))
        format_1::upgradeTypedScenario(typed);
    else
        addStock(typed);
}

std::shared_ptr<const Scenario> loadScenario(const QString& nameOrPath) {
    const QString path = pathOfScenario(nameOrPath);
    return namingFile(path, [&] {
        Json document = parseScenario(readFile(path, limits::kFileBytes));
        if (isOfVersion1(document)) return format_1::readTypedScenario(std::move(document));
        addStock(document);
        return readScenario(JsonCursor(document));
    });
}

} // namespace albilande
