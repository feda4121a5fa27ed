#include "maker/generator.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "maker/names.h"
#include "maker/new_war_stock.h"
#include "maker/own_rules.h"
#include "maker/set_out.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_reader.h"

#include <QFileInfo>

namespace albilande {

namespace {

/// As a scenario has them: by name, or line by line.
Json rulesOf(const LandRecipe& recipe) {
    const QString name = QString::fromStdString(recipe.rules);
    if (shippedRulebooks().contains(name) || !QFileInfo(name).isFile()) return recipe.rules;
    return linesOf(*loadRulebook(name));
}

Wants wantsOf(const Json& draft) {
    return Wants(*readRulebook(JsonCursor(draft)["rules"]));
}

int checkedSides(const LandRecipe& recipe, const Wants& wants) {
    const int most = wants.mostSidesOn(recipe.map.value_or(wants.usualMap()));
    const int sides = recipe.sides.value_or(std::min(wants.usualSides(), most));
    if (sides >= wants.fewestSides && sides <= most) return sides;
    if (sides > most && most < wants.mostSides)
        throw Error(Say::tr("a line has room for two sides"));
    if (wants.fewestSides == most)
        throw Error(most == 1 ? Say::tr("these rules are for one side, and not %1", sides)
                              : Say::tr("these rules are for %1 sides, and not %2", most, sides));
    throw Error(
        Say::tr("these rules are for %1 to %2 sides, and not %3", wants.fewestSides, most, sides));
}

std::size_t checkedPlaces(int places) {
    if (places < 2 || std::cmp_greater(places, limits::kPlaces))
        throw Error(
            Say::tr("the number of places must be from 2 to the limit of %1", limits::kPlaces));
    return static_cast<std::size_t>(places);
}

void takeMap(Json& draft, const Json& land) {
    for (const char* const key :
         {"map", "places", "links", "crossings", "coasts", "backdrop", "pictures"})
        if (land.contains(key)) draft[key] = land[key];
    for (Json& place : draft["places"])
        for (const char* const key : {"home", "has"}) place.erase(key);
}

/// Each is as few of the links as will join the map, and a different few from the last.
void layRoutes(Json& draft, const std::vector<std::string>& routes, std::uint64_t seed) {
    QuickDice dice(seed, 2);
    for (const std::string& route : routes) {
        Json links = draft["links"];
        for (const Json& crossing : draft.value("crossings", Json::array()))
            links.push_back(crossing);
        Json& laid = draft["routes"][route] = Json::array();
        std::map<Json, std::size_t> groups;
        for (const Json& place : draft["places"]) groups.emplace(place["id"], groups.size());
        while (!links.empty()) {
            const auto index = static_cast<std::size_t>(dice.below(static_cast<int>(links.size())));
            const std::size_t kept = groups[links[index][0]];
            const std::size_t joined = groups[links[index][1]];
            if (kept != joined) laid.push_back(links[index]);
            for (auto& [id, group] : groups)
                if (group == joined) group = kept;
            links.erase(index);
        }
    }
}

} // namespace

Json generateLand(const LandRecipe& recipe) {
    const std::string name = NameMaker(recipe.seed + 2, recipe.period).place();
    Json draft = blankDraft(rulesOf(recipe), Say::tr("Greater %1", name), recipe.period);
    const Wants wants = wantsOf(draft);
    const MapKind map = recipe.map.value_or(wants.usualMap());
    if (const std::string objection = wants.objectionTo(map); !objection.empty())
        throw Error(objection);
    const int places = recipe.places.value_or(wants.usualPlaces(map, checkedSides(recipe, wants)));
    if (recipe.form) draft["map"] = nameOf(*recipe.form);
    if (map == MapKind::Land) {
        drawLand(draft, checkedPlaces(places), recipe.islands, recipe.seed);
    } else if (map == MapKind::Row) {
        drawLine(draft, checkedPlaces(places), recipe.seed);
    } else if (map == MapKind::None) {
        if (recipe.places) throw Error(Say::tr("a war with no map has no places"));
        draft["title"] = Say::tr("The War for %1", name);
        draft["map"] = nameOf(MapForm::None);
    } else if (map != MapKind::Own) {
        checkedPlaces(recipe.grid ? recipe.grid->across * recipe.grid->down : places);
        drawGrid(draft, recipe.grid.value_or(gridOfAbout(places)), map == MapKind::Hexagons,
                 recipe.seed);
    }
    return draft;
}

Json warOn(const Json& land, const LandRecipe& recipe) {
    Json draft = blankDraft(rulesOf(recipe), land["title"], recipe.period);
    const Wants wants = wantsOf(draft);
    const MapKind map = recipe.map.value_or(wants.usualMap());
    takeMap(draft, land);
    if (map == MapKind::Own && recipe.form.value_or(wants.form) == MapForm::Roads)
        turnIntoRoads(draft);
    draft["calendar"] = stockCalendar(draft["calendar"]["first_year"], wants.turnsAYear);
    layRoutes(draft, wants.routes, recipe.seed);

    const int sides = checkedSides(recipe, wants);
    const std::size_t places = draft["places"].size();
    int room = static_cast<int>(limits::kFactions) - sides;
    if (wants.homes && places > 0) room = std::min(room, static_cast<int>(places) - sides);
    const int minors = wants.minors ? recipe.minors.value_or(wants.minorsOn(map, places)) : 0;
    draft["factions"].clear();
    inventFactions(draft, sides, std::max(0, std::min(minors, room)), recipe.seed);
    // Armies that wander at random seldom meet, and a player who writes `prefers` wants it heeded.
    if ((wants.armiesEach > 0 && wants.places) || (wants.styles && draft["rules"].is_array()))
        for (Json& faction : draft["factions"]) faction["style"] = nameOf(PlayStyle::Bold);
    return draft;
}

Json generateScenario(const LandRecipe& recipe) {
    Json draft = warOn(generateLand(recipe), recipe);
    setOutFairly(draft, recipe.seed);
    return draft;
}

} // namespace albilande
