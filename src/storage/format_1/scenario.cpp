#include "storage/format_1/scenario.h"

#include "core/links.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/format_1/loose_json.h"
#include "storage/problems.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"

namespace albilande::format_1 {
namespace {

bool isOnRoads(const JsonCursor& root) {
    const std::string name = lowered(trimmed(root["rules"].text()));
    if (name != "area" && name != "point-to-point")
        root["rules"].fail(Say::tr(R"(a scenario of "version": 1 has no rules called %1%2)",
                                   inQuotes(name), hintFor(name, {"area", "point-to-point"})));
    return name != "area";
}

bool isWord(const Json& value, std::string_view word) {
    return value.is_string() && lowered(trimmed(value.get_ref<const std::string&>())) == word;
}

/// On the roads both factions were sides, and nobody held a place.
void dropRanksAndHomes(Json& scenario) {
    std::vector<Json> ids;
    forEachIn(scenario, "factions", [&](Json& faction) {
        if (!faction.is_object()) return;
        ids.push_back(faction.value("id", Json()));
        const Json rank = faction.value("rank", Json());
        if (isWord(rank, "main") || isWord(rank, "minor")) faction.erase("rank");
    });
    forEachIn(scenario, "places", [&](Json& place) {
        if (place.contains("home") && std::ranges::count(ids, place["home"]) > 0)
            place.erase("home");
    });
}

void checkKeys(const JsonCursor& root, Problems& problems) {
    const auto refuse = [&](const JsonCursor& owner, std::string_view key) {
        problems.optional(owner, key, [](const JsonCursor& at) {
            at.fail(Say::tr(R"(this needs "version": 2)"));
        });
    };
    for (const std::string_view key : {"places", "links"}) problems.attempt([&] { root[key]; });
    for (const std::string_view key : {"map", "routes", "period", "look", "words"})
        refuse(root, key);
    for (const std::string_view key : {"factions", "places", "armies"})
        problems.each(root, key, [&](const JsonCursor& at) { refuse(at, "has"); });
    problems.each(root, "armies", [](const JsonCursor& at) { at["place"]; });
    if (!isOnRoads(root)) problems.each(root, "places", [](const JsonCursor& at) { at["home"]; });
}

std::vector<std::string> problemsWithShires(const Scenario& scenario) {
    std::vector<std::string> problems;
    if (const auto mains = std::ranges::count(scenario.factions, true, &Faction::isMain);
        mains != 2)
        problems.push_back(
            Say::tr(R"(factions: exactly two need "rank": "main", and not %1)", mains));
    for (const FactionId shire : scenario.factions.ids())
        if (std::ranges::count(scenario.places, std::optional(shire), &Place::home) == 0)
            problems.push_back(Say::tr("factions[%1]: %2 has no region to call home",
                                       indexOf(shire), inQuotes(scenario[shire].id)));
    if (!scenario.armies.empty())
        problems.emplace_back(Say::tr(R"(armies: these are for "rules": "point-to-point")"));
    return problems;
}

std::vector<std::string> problemsWithRoads(const Scenario& scenario) {
    std::vector<std::string> problems;
    if (scenario.factions.size() != 2)
        problems.push_back(
            Say::tr("factions: there must be exactly two sides, not %1", scenario.factions.size()));
    for (const FactionId side : scenario.factions.ids())
        if (std::ranges::count(scenario.armies, side, &MapArmy::faction) == 0)
            problems.push_back(Say::tr("armies: %1 has no army", inQuotes(scenario[side].id)));
    for (const MapArmy& army : scenario.armies)
        if (const MapArmy& first = *std::ranges::find(scenario.armies, army.place, &MapArmy::place);
            army.place && &first != &army)
            problems.push_back(Say::tr("armies: %1 and %2 both stand on %3", inQuotes(first.id),
                                       inQuotes(army.id), inQuotes(scenario[*army.place].id)));
    const StepTable steps =
        stepsBetween(neighboursAlong(scenario.links, scenario.places.size()), UINT16_MAX);
    for (const PlaceId place : scenario.places.ids())
        if (steps[PlaceId{0}][place] == UINT16_MAX) {
            problems.push_back(Say::tr("places[%1]: no road leads from %2 to %3", indexOf(place),
                                       inQuotes(scenario.places.front().id),
                                       inQuotes(scenario[place].id)));
            break;
        }
    return problems;
}

/// Release 1.0 had no key to say which of its cards and troops speak of morale.
void markMorale(Json& scenario, const Json& stock, const char* list, const char* words) {
    if (!stock.contains(list)) return;
    forEachIn(scenario, list, [&](Json& entry) {
        for (const Json& known : stock[list])
            if (known.contains("morale") && entry.contains(words) && entry[words] == known[words])
                entry["morale"] = true;
    });
}

/// A war begun on one of the three that 1.0 shipped is told as a new one would be.
void lendVoice(Json& scenario) {
    for (const auto& [title, name] : {std::pair{"Olde Albilande", "olde-albilande"},
                                      {"Sumer and Akkad", "sumer-and-akkad"},
                                      {"Chou China", "chou-china"}}) {
        if (scenario.value("title", Json()) != title) continue;
        const Json shipped = parseScenario(scenarioFileText(name));
        scenario["words"] = {{"voice", shipped["period"]}};
        forEachIn(scenario, "factions", [&](Json& faction) {
            for (const Json& same : shipped["factions"])
                if (faction.is_object() && faction.value("name", Json()) == same["name"])
                    faction["called"] = same["called"];
        });
    }
}

} // namespace

void upgradeScenario(Json& scenario) {
    const bool onRoads = isOnRoads(JsonCursor(scenario));
    scenario["version"] = 2;
    scenario["map"] = onRoads ? "roads" : "regions";
    scenario["deck"] = "OFFS";
    Json stock = plainStock(onRoads);
    lendVoice(scenario);
    for (const char* const key : {"commander_names", "traits"})
        if (!scenario.contains(key)) scenario[key] = stock[key];
    markMorale(scenario, stock, "cards", "text");
    markMorale(scenario, stock, "troops", "note");
    if (onRoads) {
        dropRanksAndHomes(scenario);
        return;
    }
    forEachIn(scenario, "factions", [](Json& faction) {
        if (faction.is_object() && faction["rank"].is_null()) faction["rank"] = "minor";
    });
}

void upgradeTypedScenario(Json& scenario) {
    fillFromStock(scenario, plainStock(isOnRoads(JsonCursor(scenario))));
    upgradeScenario(scenario);
}

std::shared_ptr<const Scenario> readTypedScenario(Json scenario) {
    const bool onRoads = isOnRoads(JsonCursor(scenario));
    Problems problems;
    checkKeys(JsonCursor(scenario), problems);
    upgradeTypedScenario(scenario);
    const JsonCursor root(scenario);
    Inspection inspection = inspectScenario(root, onRoads ? problemsWithRoads : problemsWithShires);
    for (const std::string& problem : inspection.problems) problems.add(problem);
    problems.raise();
    return playable(std::move(inspection), root);
}

} // namespace albilande::format_1
