#include "maker/editable.h"

#include "cartography/atlas.h"
#include "core/error.h"
#include "core/say.h"
#include "maker/adjacency.h"
#include "maker/set_out.h"
#include "rulebook/rulebook.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "text/cut_text.h"
#include "text/words.h"

#include <QFileInfo>
#include <climits>

namespace albilande {

namespace {

/// The tables and tools take these for granted, where a file that was typed may have anything.
void checkStructure(const JsonCursor& root, const Scenario& scenario) {
    const std::vector<std::pair<const char*, std::size_t>> counts{
        {"factions", scenario.factions.size()}, {"places", scenario.places.size()},
        {"troops", scenario.troops.size()},     {"armies", scenario.armies.size()},
        {"cards", scenario.cards.size()},       {"terrain_cards", scenario.terrainCards.size()},
        {"weather", scenario.weathers.size()}};
    for (const auto& [key, count] : counts)
        if (root[key].items().size() != count)
            root[key].fail(Say::tr("every entry needs an id of its own"));
    if (scenario.factions.empty()) root["factions"].fail(Say::tr("there must be at least one"));
}

void spellOutColours(Json& draft, const Scenario& scenario) {
    for (const FactionId id : scenario.factions.ids())
        if (Json& faction = draft["factions"][indexOf(id)]; !faction.contains("colour"))
            faction["colour"] =
                QString("#%1").arg(scenario[id].colour, 6, 16, QChar('0')).toStdString();
}

/// With none given they are all main, which giving one to a new faction would change.
void spellOutRanks(Json& draft, const Scenario& scenario) {
    for (const FactionId id : scenario.factions.ids())
        draft["factions"][indexOf(id)].emplace("rank", scenario[id].isMain ? "main" : "minor");
}

void spellOutUnits(Json& army) {
    if (army["units"].is_array()) return;
    Json lines = Json::array();
    for (const auto& line : army["units"].items())
        lines.push_back({{"troop", line.key()}, {"units", line.value()}});
    army["units"] = std::move(lines);
}

void spellOutLayout(Json& draft, const Scenario& scenario) {
    const bool roads = scenario.form == MapForm::Roads;
    const auto isLaidOut = [&](const Place& place) {
        return roads ? place.at.has_value() : !place.shape.empty();
    };
    if (scenario.form == MapForm::None || std::ranges::all_of(scenario.places, isLaidOut)) return;
    const Atlas atlas = drawAtlas(scenario);
    const auto back = [&](Point point) {
        return atlas.projection.origin + point * (1 / atlas.projection.scale);
    };
    for (const PlaceId id : scenario.places.ids()) {
        if (isLaidOut(scenario[id])) continue;
        Json& place = draft["places"][indexOf(id)];
        if (roads)
            place["at"] = jsonOf(back(atlas.regions[id].label));
        else
            place["shape"] = jsonOf(moved(atlas.regions[id].shape, back));
    }
}

void dropNulls(Json& value) {
    if (value.is_object())
        std::erase_if(value.get_ref<Json::object_t&>(),
                      [](const auto& member) { return member.second.is_null(); });
    if (value.is_structured())
        for (Json& child : value) dropNulls(child);
}

} // namespace

Json editableDraft(Json scenario) {
    if (!scenario.is_object()) throw Error(Say::tr("is not an Albilande scenario"));
    dropNulls(scenario);
    completeScenario(scenario);
    for (const auto* key :
         {"factions", "places", "links", "troops", "armies", "cards", "terrain_cards", "weather"})
        if (!scenario.contains(key)) scenario[key] = Json::array();
    const Inspection inspection = inspectScenario(scenario);
    if (!inspection.scenario.rulebook) readScenario(JsonCursor(scenario)); // to throw its mistakes
    if (inspection.wrongKind) throw Error(*inspection.wrongKind);
    for (const auto* key : {"factions", "places", "troops", "armies", "terrain_cards", "weather"})
        for (const JsonCursor& entry : JsonCursor(scenario)[key].items()) entry["name"].text();
    checkStructure(JsonCursor(scenario), inspection.scenario);
    if (!inspection.scenario.rules.empty()) scenario["rules"] = inspection.scenario.rules;
    scenario["map"] = nameOf(inspection.scenario.form);
    std::ranges::for_each(scenario["armies"], spellOutUnits);
    spellOutRanks(scenario, inspection.scenario);
    spellOutColours(scenario, inspection.scenario);
    spellOutLayout(scenario, inspection.scenario);
    return scenario;
}

void setMapForm(Json& draft, MapForm form) {
    if (draft["map"] == nameOf(form)) return;
    draft["map"] = nameOf(form);
    spellOutLayout(draft, inspectScenario(draft).scenario);
    draft.erase("coasts");
    if (form != MapForm::Regions || draft["places"].empty()) return;
    Json afresh = draft;
    findAdjacency(afresh);
    draft["coasts"] = afresh["coasts"];
}

void addFaction(Json& draft, const std::string& name) {
    const auto most = readRulebook(JsonCursor(draft)["rules"])->mostSides;
    const bool isSide = std::ranges::count_if(
                            draft["factions"],
                            [](const Json& faction) { return faction.value("rank", "") == "main"; })
                        < most.value_or(INT_MAX);
    draft["factions"].push_back({{"id", freeId(draft["factions"], name)},
                                 {"name", name},
                                 {"rank", isSide ? "main" : "minor"}});
    spellOutColours(draft, inspectScenario(draft).scenario);
}

void addArmy(Json& draft, const std::string& name) {
    Json units = draft["armies"].empty() ? Json::array() : draft["armies"].back()["units"];
    for (const Json& troop : draft["troops"])
        if (draft["armies"].empty() && units.size() < 4)
            units.push_back({{"troop", troop["id"]}, {"units", 2}});
    const Json army{{"id", freeId(draft["armies"], name)},
                    {"name", name},
                    {"faction", draft["factions"].at(0)["id"]},
                    {"units", units}};
    draft["armies"].push_back(army);
}

void raiseArmy(Json& draft, const std::string& faction, std::size_t place) {
    const Json where = draft["places"][place];
    addArmy(draft, Say::tr("Army of %1", where["name"].get<std::string>()));
    draft["armies"].back().update({{"faction", faction}, {"place", where["id"]}});
}

void joinUpIslands(Json& draft) {
    const Scenario scenario = inspectScenario(draft).scenario;
    std::set<Link> links;
    for (const auto& [a, b] : scenario.links) links.insert(std::minmax(a, b));
    const Json before = draft;
    for (const auto& [a, b] : crossingsFor(outlinesOf(scenario), links))
        toggleLink(draft, "crossings", scenario[a].id, scenario[b].id);
    updateAdjacency(draft, before);
}

void shareOut(Json& draft, std::uint64_t seed) {
    const Scenario scenario = inspectScenario(draft).scenario;
    if (scenario.places.size() < 2) throw Error(Say::tr("draw two regions or more first"));
    joinUpIslands(draft);
    divideAmongFactions(draft,
                        scenario.factions.size() > 2
                            ? static_cast<int>(scenario.factions.size()) - 2
                            : usualMinors(scenario.places.size()),
                        seed);
    spellOutColours(draft, inspectScenario(draft).scenario);
}

std::string titleFromFileName(const QString& path) {
    const QString title =
        cutTo(QFileInfo(path).completeBaseName().replace('_', ' ').simplified(), 48);
    return title.isEmpty() ? "Map" : Words::capitalised(title).toStdString();
}

} // namespace albilande
