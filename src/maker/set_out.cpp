#include "maker/set_out.h"

#include "core/lookup.h"
#include "core/say.h"
#include "maker/fairness.h"
#include "maker/names.h"
#include "maker/new_war_stock.h"
#include "storage/scenario_reader.h"

namespace albilande {

namespace {

/// The rules need nothing that is only drawn, and a scenario is copied many times here.
Scenario bareScenarioOf(const Json& draft) {
    Scenario scenario = inspectScenario(draft).scenario;
    for (Place& place : scenario.places) place.shape.clear();
    scenario.cards.clear();
    scenario.backdrop = {};
    scenario.pictures.clear();
    return scenario;
}

/// Nothing unless the scenario has all of its troops.
std::vector<UnitCount> armyListOf(const Scenario& scenario, const Json& lines) {
    std::vector<UnitCount> list;
    for (const Json& line : lines) {
        const auto troop = findId<TroopId>(scenario, line["troop"].get<std::string>());
        if (!troop) return {};
        list.push_back({*troop, line["units"].get<int>()});
    }
    return list;
}

/// A period's usual army. With none, the first troops in lists that differ in their cavalry, which
/// for the stock troops are of one strength.
Dealer::ArmyLists armyListsFor(const Scenario& scenario) {
    const std::vector<UnitCount> usual =
        armyListOf(scenario, periodOrHome(scenario.period)["units"]);
    if (!usual.empty()) return {usual, usual, usual};
    const std::vector<std::vector<int>> counts = stockArmies();
    Dealer::ArmyLists lists;
    for (std::size_t list = 0; list < lists.size(); ++list)
        for (std::size_t troop = 0;
             troop < std::min(counts.at(list).size(), scenario.troops.size()); ++troop)
            if (const int units = counts[list][troop]; units > 0)
                lists[list].push_back({idAt<TroopId>(troop), units});
    return lists;
}

Dealer dealerFor(const Json& draft, std::uint64_t seed) {
    Scenario scenario = bareScenarioOf(draft);
    Dealer::ArmyLists lists = armyListsFor(scenario);
    return {std::move(scenario), std::move(lists), seed};
}

/// `named` has the factions as they are now called.
std::string nameOfArmy(const Scenario& named, const Scenario& war, ArmyId id) {
    const MapArmy& army = war[id];
    const bool standsAlone =
        army.place && std::ranges::count(war.armies, army.place, &MapArmy::place) == 1;
    if (standsAlone && !Wants(*war.rulebook).line)
        return Say::tr("Army of %1", war[*army.place].name);
    const Faction& faction = named[army.faction];
    const std::string side = withArticle(faction.name, faction.manner);
    if (std::ranges::count(war.armies, army.faction, &MapArmy::faction) == 1)
        return Say::tr("Army of %1", side);
    return std::array{Say::tr("First Army of %1", side), Say::tr("Second Army of %1", side),
                      Say::tr("Third Army of %1", side)}
        .at(ordinalOf(war, id));
}

void writeArmies(Json& draft, const Scenario& war) {
    if (war.armies.empty()) return;
    const Scenario named = inspectScenario(draft).scenario;
    for (const ArmyId id : war.armies.ids()) {
        const MapArmy& army = war[id];
        if (indexOf(id) == draft["armies"].size()) {
            const std::string name = nameOfArmy(named, war, id);
            Json entry{{"id", freeId(draft["armies"], name)},
                       {"name", name},
                       {"faction", draft["factions"][indexOf(army.faction)]["id"]}};
            if (army.place) entry["place"] = war[*army.place].id;
            draft["armies"].push_back(std::move(entry));
        }
        Json& units = draft["armies"][indexOf(id)]["units"] = Json::array();
        for (const UnitCount& line : army.units)
            units.push_back({{"troop", war[line.troop].id}, {"units", line.units}});
    }
}

/// Only a faction whose muster has been strengthened needs one of its own.
void writeMusters(Json& draft, const Scenario& war) {
    for (const FactionId id : war.factions.ids()) {
        Json& faction = draft["factions"][indexOf(id)];
        Json muster = faction.value("muster", draft.value("muster", Json()));
        for (const MusterLine& line : war[id].muster.full) {
            Json& dice = muster["full"][war[line.troop].id];
            const int bonus =
                dice.is_string() ? parseDice(dice.get<std::string>()).bonus : dice.get<int>();
            if (bonus == line.units.bonus) continue;
            dice = toString(line.units);
            faction["muster"] = muster;
        }
    }
}

void writePlace(Json& entry, const Place& place, const Wants& wants) {
    Json has = entry.value("has", Json::object());
    for (const auto* dealt : {&wants.seats, &wants.marks, &wants.leaps})
        for (const std::string& name : *dealt) {
            has.erase(name);
            if (const auto value = place.has.find(name); value != place.has.end())
                has[name] = dealt == &wants.leaps ? Json(value->second) : Json(true);
        }
    entry.erase("has");
    if (!has.empty()) entry["has"] = std::move(has);
}

int countOfRank(const Json& draft, bool main) {
    return static_cast<int>(std::ranges::count_if(draft["factions"], [&](const Json& faction) {
        return (faction.value("rank", "main") == "main") == main;
    }));
}

} // namespace

void inventFactions(Json& draft, int sides, int minors, std::uint64_t seed) {
    NameMaker names(seed + 1, draft.value("period", ""));
    Json& factions = draft["factions"];
    for (const auto& [main, wanted] : {std::pair(true, sides), std::pair(false, minors)})
        while (countOfRank(draft, main) < wanted) {
            // Arms bear an initial, so while there are letters to spare no two share one.
            const std::string name = names.realm();
            if (factions.size() < 12 && std::ranges::any_of(factions, [&](const Json& other) {
                    return other["name"].get<std::string>().starts_with(name.front());
                }))
                continue;
            factions.push_back({{"id", freeId(factions, name)},
                                {"name", name},
                                {"rank", main ? "main" : "minor"}});
        }
}

Scenario firstSetOut(const Json& draft, std::uint64_t seed) {
    return dealerFor(draft, seed).deal();
}

Scenario fairSetOut(const Json& draft, std::uint64_t seed, const std::stop_token& stop) {
    Dealer dealer = dealerFor(draft, seed);
    return fairestDeal(dealer, stop);
}

void writeSetOut(Json& draft, const Scenario& war) {
    const Wants wants(*war.rulebook);
    for (const PlaceId id : war.places.ids()) {
        Json& place = draft["places"][indexOf(id)];
        place.erase("home");
        if (const auto home = war[id].home) place["home"] = draft["factions"][indexOf(*home)]["id"];
        writePlace(place, war[id], wants);
    }
    writeArmies(draft, war);
    writeMusters(draft, war);
}

void divideAmongFactions(Json& draft, int minors, std::uint64_t seed) {
    const Wants wants(*readRulebook(JsonCursor(draft)["rules"]));
    const int sides = countOfRank(draft, true) > 0 ? wants.fewestSides : wants.usualSides();
    const int room = static_cast<int>(draft["places"].size()) - sides;
    inventFactions(draft, sides, wants.minors ? std::min(minors, room) : 0, seed);
    for (Json& place : draft["places"]) place.erase("home");
    setOutFairly(draft, seed);
}

} // namespace albilande
