#include "storage/scenario_file.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "storage/scenario_reader.h"

#include <QDir>
#include <nlohmann/json.hpp>
#include <set>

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

bool lacks(const Json& object, std::string_view key) {
    return !object.contains(key) || object[key].is_null();
}

/// A die for each troop type, for a scenario that has troops of its own but no lists.
Json musterOf(const Json& troops) {
    Json full = Json::object();
    const std::size_t count = troops.size();
    const char* const units = count > 6 ? "1d2" : "1d3";
    for (const Json& troop : troops)
        if (troop.contains("id") && troop["id"].is_string())
            full[troop["id"].get<std::string>()] = count > 3 ? units : "1d6+1";
    return {{"full", full}};
}

/// With stock troops, an army that lists no units gets the usual ones.
void equipArmies(Json& scenario, Json& stock) {
    if (lacks(scenario, "troops") && scenario.value("armies", Json()).is_array())
        for (Json& army : scenario["armies"])
            if (army.is_object() && lacks(army, "units")) army["units"] = stock["units"];
    stock.erase("units");
}

void collectTroopIds(const Json& value, std::set<Json>& ids) {
    if (value.contains("troop")) ids.insert(value["troop"]);
    if (value.is_structured())
        for (const Json& child : value) collectTroopIds(child, ids);
}

} // namespace

QStringList shippedScenarios() {
    QStringList list;
    for (const QFileInfo& file : QDir(kShippedFolder).entryInfoList(QDir::Files, QDir::Name))
        list << file.baseName();
    list.move(list.indexOf(kDefaultScenario), 0);
    return list;
}

QString titleOfShipped(const QString& name) {
    return QString::fromStdString(
        parseJson(readFile(pathOfScenario(name), limits::kFileBytes))["title"]);
}

Json parseScenario(const QByteArray& bytes) {
    return parseJson(bytes, scenarioLimits(), limits::kScenarioValues);
}

std::shared_ptr<const Scenario> loadScenario(const QString& nameOrPath) {
    const QString path = pathOfScenario(nameOrPath);
    return namingFile(path, [&] {
        Json document = parseScenario(readFile(path, limits::kFileBytes));
        if (document.is_object()) addStock(document);
        return readScenario(JsonCursor(document));
    });
}

void addStock(Json& scenario) {
    const QString rules = scenario.value("rules", Json()).is_string()
                              ? QString::fromStdString(scenario["rules"]).trimmed().toLower()
                              : QString();
    if (!QDir(":/data/stock").entryList().contains(rules + ".json")) return;
    Json stock = parseJson(readFile(":/data/stock/" + rules + ".json", limits::kFileBytes));
    equipArmies(scenario, stock);
    stock.update(parseJson(readFile(":/data/stock/landscape.json", limits::kFileBytes)));
    if (!lacks(scenario, "troops") && !scenario["troops"].is_array()) return;
    if (!lacks(scenario, "troops") && stock.contains("muster"))
        stock["muster"] = musterOf(scenario["troops"]);
    if (!lacks(scenario, "troops") && lacks(scenario, "cards")) {
        std::set<Json> wanted;
        collectTroopIds(stock["cards"], wanted);
        for (const Json& troop : scenario["troops"])
            if (troop.contains("id")) wanted.erase(troop["id"]);
        for (const Json& troop : stock["troops"])
            if (wanted.contains(troop["id"])) scenario["troops"].push_back(troop);
    }
    for (const auto& part : stock.items())
        if (lacks(scenario, part.key())) scenario[part.key()] = std::move(part.value());
}

} // namespace albilande
