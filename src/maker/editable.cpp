#include "maker/editable.h"

#include "cartography/atlas.h"
#include "core/error.h"
#include "core/say.h"
#include "maker/realms.h"
#include "maker/survey.h"
#include "rules/point_to_point/road_map.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "text/words.h"

#include <QFileInfo>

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
    if (scenario.factions.size() < 2) root["factions"].fail(Say::tr("there must be two or more"));
}

void spellOutColours(Json& draft, const Scenario& scenario) {
    for (const FactionId id : scenario.factions.ids())
        if (Json& faction = draft["factions"][indexOf(id)]; !faction.contains("colour"))
            faction["colour"] =
                QString("#%1").arg(scenario[id].colour, 6, 16, QChar('0')).toStdString();
}

void spellOutLayout(Json& draft, const Scenario& scenario) {
    const bool roads = scenario.form == MapForm::Roads;
    const auto isLaidOut = [&](const Place& place) {
        return roads ? place.at.has_value() : !place.shape.empty();
    };
    if (std::ranges::all_of(scenario.places, isLaidOut)) return;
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
    addStock(scenario);
    for (const auto* key :
         {"factions", "places", "links", "troops", "armies", "cards", "terrain_cards", "weather"})
        if (!scenario.contains(key)) scenario[key] = Json::array();
    const Inspection inspection = inspectScenario(scenario);
    if (inspection.wrongKind) throw Error(*inspection.wrongKind);
    for (const auto* key : {"factions", "places", "troops", "armies", "terrain_cards", "weather"})
        for (const JsonCursor& entry : JsonCursor(scenario)[key].items()) entry["name"].text();
    checkStructure(JsonCursor(scenario), inspection.scenario);
    scenario["rules"] = inspection.scenario.rules;
    spellOutColours(scenario, inspection.scenario);
    spellOutLayout(scenario, inspection.scenario);
    return scenario;
}

void addFaction(Json& draft, const std::string& name) {
    draft["factions"].push_back(
        {{"id", freeId(draft["factions"], name)}, {"name", name}, {"rank", "minor"}});
    spellOutColours(draft, inspectScenario(draft).scenario);
}

void addArmy(Json& draft, const std::string& faction, std::size_t place) {
    const Json& where = draft["places"][place];
    const std::string name = Say::tr("Army of %1", where["name"].get<std::string>());
    Json units = draft["armies"].empty() ? Json::object() : draft["armies"].back()["units"];
    for (const Json& troop : draft["troops"])
        if (draft["armies"].empty() && units.size() < 4) units[troop["id"]] = 2;
    const Json army{{"id", freeId(draft["armies"], name)},
                    {"name", name},
                    {"faction", faction},
                    {"place", where["id"]},
                    {"units", units}};
    draft["armies"].push_back(army);
}

void shareOut(Json& draft, std::uint64_t seed) {
    const Scenario scenario = inspectScenario(draft).scenario;
    if (scenario.places.size() < 2) throw Error(Say::tr("draw two regions or more first"));
    std::set<Link> links;
    for (const auto& [a, b] : scenario.links) links.insert(std::minmax(a, b));
    const Json before = draft;
    for (const auto& [a, b] : crossingsFor(outlinesOf(scenario), links))
        toggleLink(draft, "crossings", scenario[a].id, scenario[b].id);
    resurvey(draft, before);
    divideIntoRealms(draft,
                     scenario.factions.size() > 2 ? static_cast<int>(scenario.factions.size()) - 2
                                                  : usualMinors(scenario.places.size()),
                     seed);
    spellOutColours(draft, inspectScenario(draft).scenario);
}

std::vector<PlaceId> strandedPlaces(const Scenario& scenario) {
    if (scenario.form != MapForm::Regions) return {};
    Scenario joined;
    joined.places.resize(scenario.places.size());
    joined.links = scenario.links;
    for (const auto& coast : scenario.coasts)
        for (std::size_t i = 1; i < coast.size(); ++i)
            joined.links.emplace_back(coast[i - 1], coast[i]);
    const roads::RoadMap map(joined);
    std::vector<PlaceId> firsts;
    for (const PlaceId place : scenario.places.ids())
        if (std::ranges::all_of(firsts, [&](PlaceId first) {
                return map.distance(first, place) == roads::RoadMap::kUnreachable;
            }))
            firsts.push_back(place);
    if (!firsts.empty()) firsts.erase(firsts.begin());
    return firsts;
}

std::string titleFromFileName(const QString& path) {
    const QString title =
        QFileInfo(path).completeBaseName().replace('_', ' ').simplified().left(48);
    return title.isEmpty() ? "Map" : Words::capitalised(title).toStdString();
}

} // namespace albilande
