#include "rules/attribute_values.h"

#include "battle/regiments.h"
#include "core/lookup.h"

#include <nlohmann/json.hpp>

namespace albilande {

std::string idOfThing(const Scenario& scenario, const World& world, Kind kind, int thing) {
    if (kind == Kind::Faction) return at(scenario.factions, thing).id;
    if (kind == Kind::Place) return at(scenario.places, thing).id;
    if (kind == Kind::Army) return at(scenario.armies, thing).id;
    if (kind == Kind::Battle) return std::to_string(thing + 1);
    return at(scenario.armies, world.units[thing].raisedBy).id + '-'
           + std::to_string(world.units[thing].serial);
}

std::string ThingNames::of(Kind kind, int thing) {
    if (kind == Kind::Faction) return at(m_scenario.factions, thing).name;
    if (kind == Kind::Place) return at(m_scenario.places, thing).name;
    if (kind == Kind::Army) return at(m_scenario.armies, thing).name;
    return kind == Kind::Unit ? ofUnit(thing) : Say::tr("a battle");
}

std::string ThingNames::ofUnit(int unit) {
    if (m_world.names)
        if (const auto given =
                m_world.names->find(idOfThing(m_scenario, m_world, Kind::Unit, unit));
            given != m_world.names->end())
            return given->second;
    const UnitState& own = m_world.units[unit];
    const auto army = static_cast<ArmyId>(own.raisedBy);
    const FactionId faction = m_scenario[army].faction;
    std::size_t serial = placeInSeries(unit);
    if (m_scenario.period.empty()) {
        const auto armies = static_cast<std::size_t>(
            std::ranges::count(m_scenario.armies, faction, &MapArmy::faction));
        serial = (serial * m_scenario.troops.size() + indexOf(own.troop)) * armies
                 + ordinalOf(m_scenario, army);
    }
    return companyName(m_scenario[faction], m_scenario[own.troop].kind, serial);
}

// A period's names are given out in turn to a faction's units. Without one, they fall as they did
// in release 1.0, where each troop type of each army is a series.
std::size_t ThingNames::placeInSeries(int unit) {
    const bool byFaction = !m_scenario.period.empty();
    const std::size_t troops = m_scenario.troops.size();
    m_lengths.resize(byFaction ? m_scenario.factions.size() : m_scenario.armies.size() * troops);
    for (auto next = static_cast<int>(m_places.size()); next <= unit; ++next) {
        const UnitState& each = m_world.units[next];
        const auto army = static_cast<ArmyId>(each.raisedBy);
        const std::size_t series = byFaction ? indexOf(m_scenario[army].faction)
                                             : indexOf(army) * troops + indexOf(each.troop);
        m_places.push_back(m_lengths[series]++);
    }
    return at(m_places, unit);
}

std::string nameOfThing(const Scenario& scenario, const World& world, Kind kind, int thing) {
    return ThingNames(scenario, world).of(kind, thing);
}

int findUnit(const Scenario& scenario, const World& world, std::string_view id) {
    const std::size_t dash = std::min(id.rfind('-'), id.size());
    const int army = thingOf(findId<ArmyId>(scenario, id.substr(0, dash)));
    const auto serial = parseInteger(id.substr(std::min(dash + 1, id.size())));
    for (int unit = 0; unit < std::ssize(world.units); ++unit)
        if (world.units[unit].raisedBy == army && world.units[unit].serial == serial) return unit;
    return kNone;
}

int thingWithId(const Scenario& scenario, const World& world, Kind kind, std::string_view id) {
    if (kind == Kind::Faction) return thingOf(typedId<FactionId>(scenario, id));
    if (kind == Kind::Place) return thingOf(typedId<PlaceId>(scenario, id));
    if (kind == Kind::Army) return thingOf(typedId<ArmyId>(scenario, id));
    if (kind == Kind::Unit) {
        const int unit = findUnit(scenario, world, id);
        if (unit == kNone) throw Error(Say::tr("there is no unit %1", inQuotes(id)));
        return unit;
    }
    const auto number = parseInteger(id);
    if (!number || *number < 1 || std::cmp_greater(*number, limits::kBattlesInATurn + 2))
        throw Error(Say::tr("there is no battle %1", inQuotes(id)));
    return *number - 1;
}

int parseValue(const Scenario& scenario, const World& world, const rulebook::Attribute& attribute,
               std::string_view typed) {
    using Form = rulebook::Attribute::Form;
    const std::string word = lowered(trimmed(typed));
    const std::string refusal = Say::tr("%1 cannot be %2", attribute.name, inQuotes(typed));
    if (attribute.form == Form::Link)
        return word == "none" || word == "nobody" || word == "null"
                   ? kNone
                   : thingWithId(scenario, world, attribute.linked, trimmed(typed));
    if (attribute.form == Form::Counter) {
        const auto number = parseInteger(word);
        if (number && *number == limits::bounded(*number)) return *number;
        throw Error(refusal + Say::tr("; use a whole number, up to a thousand million either way"));
    }
    if (attribute.form == Form::Words) {
        if (const int found = positionIn(attribute.words, word); found != kNone) return found;
        throw Error(refusal + hintFor(word, {attribute.words.begin(), attribute.words.end()}));
    }
    if (word == "true" || word == "yes") return 1;
    if (word == "false" || word == "no") return 0;
    throw Error(refusal + Say::tr("; use true or false"));
}

Json jsonOfValue(const Scenario& scenario, const World& world, const rulebook::Attribute& attribute,
                 int value) {
    using Form = rulebook::Attribute::Form;
    if (attribute.form == Form::Counter) return value;
    if (attribute.form == Form::Mark) return value != 0;
    if (attribute.form == Form::Words) return at(attribute.words, value);
    return value == kNone ? Json() : Json(idOfThing(scenario, world, attribute.linked, value));
}

std::string inWords(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

} // namespace albilande
