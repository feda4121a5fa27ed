#include "maker/draft.h"

#include "campaign/play_line.h"
#include "core/error.h"
#include "core/say.h"
#include "maker/adjacency.h"
#include "maker/needs.h"
#include "maker/new_war_stock.h"
#include "maker/restocking.h"
#include "storage/period.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"
#include "text/cut_text.h"

#include <QRegularExpression>

namespace albilande {

namespace {

Json pairOf(const std::string& a, const std::string& b) {
    return Json::array({std::min(a, b), std::max(a, b)});
}

Json pairOf(const Json& link) {
    return pairOf(link[0], link[1]);
}

Json idsOf(const Scenario& scenario, const std::vector<PlaceId>& places) {
    Json ids = Json::array();
    for (const PlaceId place : places) ids.push_back(scenario[place].id);
    return ids;
}

void eraseFrom(Json& draft, const std::string& key, const auto& isGone) {
    if (draft.contains(key)) std::erase_if(draft[key].get_ref<Json::array_t&>(), isGone);
}

/// From the links that things begin with.
void forgetLinksTo(Json& draft, Kind kind, const Json& id) {
    const auto rules = readRulebook(JsonCursor(draft)["rules"]);
    for (const rulebook::Attribute& attribute : rules->attributes)
        for (const auto* key : {"factions", "places", "armies"}) {
            if (attribute.form != rulebook::Attribute::Form::Link || attribute.linked != kind
                || !draft.contains(key))
                continue;
            for (Json& entry : draft[key])
                if (entry.contains("has") && entry["has"].value(attribute.name, Json()) == id)
                    entry["has"].erase(attribute.name);
        }
}

void removeArmiesWith(Json& draft, const char* key, const Json& id) {
    if (!draft.contains("armies")) return;
    for (std::size_t index = draft["armies"].size(); index-- > 0;)
        if (draft["armies"][index].value(key, Json()) == id) removeEntry(draft, "armies", index);
}

void forgetPlace(Json& draft, const Json& id) {
    const auto leadsThere = [&](const Json& link) { return std::ranges::count(link, id) > 0; };
    for (const auto* key : {"links", "crossings"}) eraseFrom(draft, key, leadsThere);
    if (draft.contains("routes"))
        for (const auto& route : draft["routes"].items())
            eraseFrom(draft["routes"], route.key(), leadsThere);
    removeArmiesWith(draft, "place", id);
    if (draft.contains("coasts"))
        for (Json& coast : draft["coasts"]) std::erase(coast.get_ref<Json::array_t&>(), id);
    forgetLinksTo(draft, Kind::Place, id);
}

void forgetFaction(Json& draft, const Json& id) {
    removeArmiesWith(draft, "faction", id);
    for (Json& place : draft["places"])
        if (place.value("home", Json()) == id) place["home"] = draft["factions"].at(0)["id"];
    forgetLinksTo(draft, Kind::Faction, id);
    // A card that was for it alone goes with it.
    eraseFrom(draft, "cards", [&](const Json& card) {
        return card.contains("for") && (card["for"] == id || card["for"] == Json::array({id}));
    });
    if (!draft.contains("cards")) return;
    for (Json& card : draft["cards"])
        if (card.contains("for") && card["for"].is_array())
            std::erase(card["for"].get_ref<Json::array_t&>(), id);
}

} // namespace

Json blankDraft(const Json& rules, const std::string& title, const std::string& period) {
    Json draft{{"format", "albilande-scenario"},
               {"version", kScenarioVersion},
               {"title", title},
               {"rules", rules},
               {"places", Json::array()},
               {"links", Json::array()}};
    draft["map"] = nameOf(formToSuit(*readRulebook(JsonCursor(draft)["rules"])));
    draft["factions"] = {{{"id", "red"}, {"name", Say::tr("Redland")}, {"rank", "main"}},
                         {{"id", "blue"}, {"name", Say::tr("Blueland")}, {"rank", "main"}}};
    draft["calendar"] = stockCalendar(periodOrHome(period)["invented"]["first_year"]);
    if (!period.empty()) draft["period"] = period;
    addStock(draft);
    return draft;
}

Json periodOrHome(const std::string& period) {
    return periodNamed(period.empty() ? kHomePeriod : period);
}

std::string freeId(const Json& list, const std::string& name) {
    static const QRegularExpression kDropped(R"([\p{M}'’])");
    static const QRegularExpression kBreaks(R"([^\p{L}\p{N}]+)");
    const QString words = QString::fromStdString(name)
                              .normalized(QString::NormalizationForm_KD)
                              .toLower()
                              .remove(kDropped)
                              .replace(kBreaks, " ");
    const std::string stem = cutTo(words, 40).simplified().replace(' ', '-').toStdString();
    const auto isTaken = [&](const std::string& id) {
        return id.empty() || isPlayWord(id)
               || std::ranges::any_of(list, [&](const Json& entry) { return entry["id"] == id; });
    };
    std::string id = stem;
    for (int copy = 2; isTaken(id); ++copy)
        id = (stem.empty() ? "entry" : stem) + '-' + std::to_string(copy);
    return id;
}

Json jsonOf(Point point) {
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

Json jsonOf(const Line& line) {
    Json points = Json::array();
    for (const Point point : line) points.push_back(jsonOf(point));
    return points;
}

Json jsonOf(const Shape& shape) {
    Json parts = Json::array();
    for (const Polygon& polygon : shape) {
        Json& rings = parts.emplace_back(Json::array());
        for (const Line& ring : polygon) rings.push_back(jsonOf(ring));
    }
    return parts;
}

Outlines outlinesOf(const Scenario& scenario) {
    Outlines outlines;
    std::ranges::transform(scenario.places, std::back_inserter(outlines), &Place::shape);
    return outlines;
}

Json& addPlace(Json& draft, const std::string& name) {
    Json place{{"id", freeId(draft["places"], name)}, {"name", name}};
    if (draft["map"] == nameOf(MapForm::Regions)) place["home"] = draft["factions"].at(0)["id"];
    return draft["places"].emplace_back(std::move(place));
}

void setOutline(Json& place, const Shape& shape) {
    place["shape"] = jsonOf(shape);
    if (place.contains("at") && !contains(shape, {place["at"][0], place["at"][1]}))
        place.erase("at");
}

void removeEntry(Json& draft, const std::string& list, std::size_t index) {
    if (list == "troops") {
        removeTroops(draft, {index});
        return;
    }
    if (list == "factions") {
        const int fewest = std::max(1, readRulebook(JsonCursor(draft)["rules"])->fewestSides);
        if (std::cmp_less_equal(draft[list].size(), fewest))
            throw Error(fewest == 1 ? Say::tr("a war needs a side")
                                    : Say::tr("this war needs %1 sides", fewest));
    }
    const Json id = draft[list][index].is_object() ? draft[list][index]["id"] : Json();
    draft[list].erase(index);
    if (list == "places") forgetPlace(draft, id);
    if (list == "factions") forgetFaction(draft, id);
    if (list == "armies") forgetLinksTo(draft, Kind::Army, id);
}

void removePlaces(Json& draft, std::vector<PlaceId> places) {
    const Json before = draft;
    std::ranges::sort(places, std::greater());
    for (const PlaceId place : places) removeEntry(draft, "places", indexOf(place));
    if (draft["map"] == nameOf(MapForm::Regions)) updateAdjacency(draft, before);
}

void toggleLink(Json& draft, const std::string& key, const std::string& a, const std::string& b) {
    bool found = false;
    for (const auto* each : {"links", "crossings"})
        eraseFrom(draft, each, [&](const Json& link) {
            const bool isIt = pairOf(link) == pairOf(a, b);
            found = found || isIt;
            return isIt;
        });
    if (!found) draft[key].push_back(pairOf(a, b));
}

void findAdjacency(Json& draft) {
    const Scenario scenario = inspectScenario(draft).scenario;
    writeAdjacency(draft, outlinesOf(scenario), scenario.backdrop.lands,
                   drawnBordersOf(outlinesOf(scenario)));
}

void writeAdjacency(Json& draft, const Outlines& outlines, const Shape& foreign,
                    const std::set<Link>& borders) {
    const Scenario scenario = inspectScenario(draft).scenario;
    const std::vector<Link> crossings = crossingsFor(outlines, borders);
    draft["links"] = draft["crossings"] = draft["coasts"] = Json::array();
    for (const auto& [a, b] : borders) draft["links"].push_back(idsOf(scenario, {a, b}));
    for (const auto& [a, b] : crossings) draft["crossings"].push_back(idsOf(scenario, {a, b}));
    for (const auto& coast : coastsAlong(shoresOf(outlines, foreign), crossings))
        draft["coasts"].push_back(idsOf(scenario, coast));
}

} // namespace albilande
