#include "core/codec.h"
#include "rules/attribute_values.h"
#include "rules/state_json.h"

namespace albilande {
namespace {

using rulebook::Attribute;

struct SavedFaction {
    Standing standing{};
    std::optional<FactionId> side{};
    int joined = 0;
    int since = 0;

    static void fields(auto& self, auto&& field) {
        field("standing", self.standing);
        field("side", self.side);
        field("joined", self.joined);
        field("since", self.since);
    }
};

struct SavedArmy {
    std::optional<PlaceId> place{};
    bool removed = false;
    std::vector<UnitCount> raised{}; ///< the units that it began with, in order

    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("removed", self.removed);
        field("raised", self.raised);
    }
};

struct SavedRecruit {
    ArmyId army{};
    TroopId troop{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("troop", self.troop);
    }
};

/// Of a unit that is not as it was raised.
struct SavedUnit {
    ArmyId army{};
    bool removed = false;

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("removed", self.removed);
    }
};

int blankOf(const Attribute& attribute) {
    return attribute.form == Attribute::Form::Link ? kNone : 0;
}

/// "faction gold", "war front"
std::string keyOf(const Attribute& attribute) {
    return std::string(attribute.owner ? nameOf(*attribute.owner) : "war") + ' ' + attribute.name;
}

std::string ownerId(const Scenario& scenario, const World& world, const Attribute& attribute,
                    int thing) {
    return attribute.owner ? idOfThing(scenario, world, *attribute.owner, thing) : "war";
}

int ownerWithId(const Scenario& scenario, const World& world, const Attribute& attribute,
                std::string_view id) {
    return attribute.owner ? thingWithId(scenario, world, *attribute.owner, id) : 0;
}

void storeArmies(const Scenario& scenario, const World& world, Json& saved) {
    const Codec codec(scenario);
    Table<SavedArmy> armies;
    for (const ArmyState& army : world.armies)
        armies.push_back({idOf<PlaceId>(army.place), army.removed});
    Json& recruits = saved["recruits"] = Json::object();
    Json& units = saved["units"] = Json::object();
    for (int index = 0; index < std::ssize(world.units); ++index) {
        const UnitState& unit = world.units[index];
        std::vector<UnitCount>& raised = armies[unit.raisedBy].raised;
        if (unit.recruited)
            recruits.emplace(
                std::to_string(recruits.size() + 1),
                codec.encode(SavedRecruit{static_cast<ArmyId>(unit.raisedBy), unit.troop}));
        else if (!raised.empty() && raised.back().troop == unit.troop)
            ++raised.back().units;
        else
            raised.push_back({unit.troop, 1});
        if (unit.removed || unit.army != unit.raisedBy)
            units[idOfThing(scenario, world, Kind::Unit, index)] =
                codec.encode(SavedUnit{static_cast<ArmyId>(unit.army), unit.removed});
    }
    Json& all = saved["armies"] = Json::object();
    for (const ArmyId army : scenario.armies.ids())
        all[scenario[army].id] = codec.encode(armies[thingOf(army)]);
}

void restoreArmies(const Scenario& scenario, const JsonCursor& at, World& world,
                   const Rulebook& book) {
    const Codec codec(scenario);
    const auto add = [&](ArmyId army, TroopId troop, bool recruited) {
        if (world.units.size() >= limits::kUnits) at["armies"].fail(Say::tr("has too many units"));
        world.addUnit(thingOf(army), troop, recruited, book);
    };
    for (const ArmyId army : scenario.armies.ids()) {
        const auto saved = codec.read<SavedArmy>(at["armies"][scenario[army].id]);
        world.armies.push_back({saved.removed ? kNone : thingOf(saved.place), saved.removed});
        for (const auto& [troop, count] : saved.raised)
            for (int unit = 0; unit < count; ++unit) add(army, troop, false);
    }
    if (const auto recruits = at.find("recruits"))
        for (std::size_t number = 1; number <= recruits->json().size(); ++number) {
            const auto saved = codec.read<SavedRecruit>((*recruits)[std::to_string(number)]);
            add(saved.army, saved.troop, true);
        }
    if (const auto units = at.find("units"))
        for (const auto& [id, entry] : units->members()) {
            const auto saved = codec.read<SavedUnit>(entry);
            UnitState& unit = world.units[thingWithId(scenario, world, Kind::Unit, id)];
            unit.army = thingOf(saved.army);
            unit.removed = saved.removed;
        }
}

void restoreAttribute(const Scenario& scenario, const JsonCursor& at, const Attribute& attribute,
                      World& world) {
    Table<int> values(world.countOf(attribute.owner), blankOf(attribute));
    const auto saved = [&](std::string_view part) {
        const auto all = at.find(part);
        const auto own = all ? all->find(keyOf(attribute)) : std::nullopt;
        return own ? own->members() : std::vector<std::pair<std::string_view, JsonCursor>>();
    };
    for (const auto& [id, value] : saved("has")) {
        if (value.json().is_structured()) value.failExpecting(Say::tr("a single value"));
        values[ownerWithId(scenario, world, attribute, id)] =
            attribute.form == Attribute::Form::Link
                ? thingWithId(scenario, world, attribute.linked, value.text())
                : parseValue(scenario, world, attribute,
                             value.json().is_string() ? value.text() : value.json().dump());
    }
    if (attribute.form == Attribute::Form::Mark)
        for (const auto& [id, turn] : saved("until"))
            world.timers.push_back({static_cast<int>(world.values.size()),
                                    ownerWithId(scenario, world, attribute, id),
                                    turn.integer(0, limits::kLargestNumber)});
    world.values.push_back(std::move(values));
}

} // namespace

Json worldJson(const Scenario& scenario, const State& state) {
    const Codec codec(scenario);
    const World& world = state.world;
    Json saved{{"year", state.year}, {"period", state.period}};
    Json& holders = saved["holders"] = Json::object();
    for (const PlaceId place : scenario.places.ids())
        if (const int holder = world.holders[thingOf(place)]; holder != kNone)
            holders.emplace(scenario[place].id, at(scenario.factions, holder).id);
    for (const FactionId id : scenario.factions.ids()) {
        const FactionState& faction = world.factions[thingOf(id)];
        saved["factions"][scenario[id].id] = codec.encode(SavedFaction{
            faction.standing, idOf<FactionId>(faction.side), faction.joined, faction.since});
    }
    storeArmies(scenario, world, saved);
    const std::vector<Attribute>& attributes = state.rules->book->attributes;
    Json& has = saved["has"] = Json::object();
    for (int index = 0; index < std::ssize(attributes); ++index) {
        const Attribute& attribute = at(attributes, index);
        Json& values = has[keyOf(attribute)] = Json::object();
        for (int thing = 0; thing < std::ssize(world.values[index]); ++thing)
            if (const int value = world.values[index][thing]; value != blankOf(attribute))
                values[ownerId(scenario, world, attribute, thing)] =
                    jsonOfValue(scenario, world, attribute, value);
    }
    for (const Timer& timer : world.timers) {
        const Attribute& mark = at(attributes, timer.attribute);
        saved["until"][keyOf(mark)][ownerId(scenario, world, mark, timer.thing)] = timer.lastTurn;
    }
    return saved;
}

void restoreWorld(const Scenario& scenario, const JsonCursor& at, State& state) {
    const Codec codec(scenario);
    const Rulebook& book = *state.rules->book;
    World world;
    const JsonCursor holders = at["holders"];
    for (const Place& place : scenario.places) {
        const auto holder = holders.find(place.id);
        world.holders.push_back(holder ? thingOf(codec.read<FactionId>(*holder)) : kNone);
    }
    for (const Faction& faction : scenario.factions) {
        const JsonCursor entry = at["factions"][faction.id];
        const auto saved = codec.read<SavedFaction>(entry);
        if (saved.side.has_value()
            == (saved.standing == Standing::Neutral || saved.standing == Standing::Out))
            entry.fail(Say::tr("has a side that does not fit its standing"));
        world.factions.push_back({saved.standing, thingOf(saved.side),
                                  std::clamp(saved.joined, 0, limits::kLargestNumber - 1),
                                  saved.since});
    }
    restoreArmies(scenario, at, world, book);
    for (const Attribute& attribute : book.attributes)
        restoreAttribute(scenario, at, attribute, world);
    state.year = at["year"].integer(1, limits::kLargestNumber);
    state.period = at["period"].integer(1, limits::kLargestNumber);
    state.world = std::move(world);
}

} // namespace albilande
