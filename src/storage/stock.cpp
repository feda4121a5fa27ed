#include "storage/stock.h"

#include "core/limits.h"
#include "core/spelling.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "storage/period.h"
#include "storage/scenario_reader.h"

#include <nlohmann/json.hpp>
#include <set>

namespace albilande {
namespace {

bool lacks(const Json& object, std::string_view key) {
    return !object.contains(key) || object[key].is_null();
}

/// Without what only describes the period.
Json stockOf(Json period) {
    for (const char* const key : {"name", "about", "invented"}) period.erase(key);
    return period;
}

/// A die for each troop type, as far as a list has room.
Json musterOf(const Json& troops) {
    Json full = Json::object();
    const std::size_t count = troops.size();
    const char* const units = count > 6 ? "1d2" : "1d3";
    for (const Json& troop : troops)
        if (troop.contains("id") && troop["id"].is_string()
            && full.size() < limits::kUnitsInAList / 2)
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
    for (const char* const list : {"full", "contingent", "units"})
        if (value.contains(list) && value[list].is_object())
            for (const auto& line : value[list].items()) ids.insert(line.key());
    if (value.is_structured() && !value.contains("shape"))
        for (const Json& child : value) collectTroopIds(child, ids);
}

void borrowTroops(Json& troops, std::set<Json> wanted, const Json& from) {
    for (const Json& troop : troops)
        if (troop.contains("id")) wanted.erase(troop["id"]);
    for (const Json& troop : from)
        if (wanted.contains(troop["id"])) troops.push_back(troop);
}

void addPeriod(Json& scenario, const Rulebook& rulebook) {
    const JsonCursor name = JsonCursor(scenario)["period"];
    const std::string& text = name.text();
    Json stock;
    try {
        stock = stockOf(periodNamed(text));
    } catch (const Error& error) {
        name.fail(error.what());
    }
    if (!rulebook.uses(rulebook::Do::DrawCard)) stock["cards"] = Json::array();
    if (!lacks(scenario, "words") && scenario["words"].is_object()) {
        stock["words"].update(scenario["words"], true);
        scenario["words"] = stock["words"];
    }
    if (!lacks(scenario, "troops") && scenario["troops"].is_array()) {
        std::set<Json> named;
        collectTroopIds(scenario, named);
        borrowTroops(scenario["troops"], std::move(named), stock["troops"]);
    }
    fillFromStock(scenario, std::move(stock));
}

} // namespace

bool mayMuster(const Rulebook& rulebook) {
    const auto isArmy = [&](rulebook::ExpressionId party) {
        return rulebook.expressions[static_cast<std::size_t>(party)].kind == Kind::Army;
    };
    return rulebook.attacks.empty()
           || !std::ranges::all_of(rulebook.attacks, [&](const auto& each) {
                  return isArmy(each.attacker) && isArmy(each.target);
              });
}

Json plainStock(bool forArmies) {
    Json stock = stockOf(periodNamed(kHomePeriod));
    if (forArmies) {
        Json own = parseJson(readFile(":/data/stock/armies.json", limits::kFileBytes));
        for (const char* const key : {"terrain_cards", "weather"}) own[key] = std::move(stock[key]);
        return own;
    }
    for (const char* const key : {"look", "words"}) stock.erase(key);
    for (Json& troop : stock["troops"]) troop.erase("cavalry");
    return stock;
}

void fillFromStock(Json& scenario, Json stock) {
    equipArmies(scenario, stock);
    if (!lacks(scenario, "troops") && !scenario["troops"].is_array()) return;
    if (!lacks(scenario, "troops") && stock.contains("muster"))
        stock["muster"] = musterOf(scenario["troops"]);
    if (!lacks(scenario, "troops") && lacks(scenario, "cards")) {
        std::set<Json> wanted;
        collectTroopIds(stock["cards"], wanted);
        borrowTroops(scenario["troops"], std::move(wanted), stock["troops"]);
    }
    for (const auto& part : stock.items())
        if (lacks(scenario, part.key())) scenario[part.key()] = std::move(part.value());
}

void addStock(Json& scenario) {
    std::shared_ptr<const Rulebook> rulebook;
    try {
        rulebook = readRulebook(JsonCursor(scenario)["rules"]);
    } catch (const Error&) {
        rulebook = std::make_shared<const Rulebook>(); // the reader will say what is wrong
    }
    if (!lacks(scenario, "period")) {
        addPeriod(scenario, *rulebook);
        return;
    }
    const bool hasArmies = !lacks(scenario, "armies") && !scenario["armies"].empty();
    const bool musters = mayMuster(*rulebook);
    // The stock deck is written for the stock muster's troops.
    const bool deals = musters && rulebook->uses(rulebook::Do::DrawCard);
    const bool forArmies = !deals && (hasArmies || !musters);
    Json stock = plainStock(forArmies);
    if (!deals) stock["cards"] = Json::array();
    if (!deals || !lacks(scenario, "cards")) stock.erase("deck");
    // The umpire can start a battle between factions under any rules.
    if (forArmies) stock["muster"] = musterOf(stock["troops"]);
    if (lacks(scenario, "troops")) {
        std::set<Json> named;
        collectTroopIds(scenario, named);
        for (const rulebook::Name& name : rulebook->names) named.insert(lowered(name.text));
        borrowTroops(stock["troops"], std::move(named), plainStock(!forArmies)["troops"]);
    }
    fillFromStock(scenario, std::move(stock));
}

} // namespace albilande
