#include "rules/state.h"

#include "rules/attribute_values.h"

namespace albilande {
namespace {

using rulebook::Attribute;

int initialValueOf(const Attribute& attribute) {
    return attribute.form == Attribute::Form::Link ? kNone : attribute.initial;
}

const StartingValues* startingValuesOf(const Scenario& scenario, std::optional<Kind> kind,
                                       std::size_t thing) {
    if (kind == Kind::Faction) return &scenario[idAt<FactionId>(thing)].has;
    if (kind == Kind::Place) return &scenario[idAt<PlaceId>(thing)].has;
    return kind == Kind::Army ? &scenario[idAt<ArmyId>(thing)].has : nullptr;
}

Table<int> startingValuesFor(const Attribute& attribute, const Scenario& scenario,
                             const World& world) {
    Table<int> values;
    for (std::size_t thing = 0; thing < world.countOf(attribute.owner); ++thing) {
        const StartingValues* has = startingValuesOf(scenario, attribute.owner, thing);
        values.push_back(has && has->contains(attribute.name)
                             ? parseValue(scenario, world, attribute, has->at(attribute.name))
                             : initialValueOf(attribute));
    }
    return values;
}

} // namespace

std::size_t World::countOf(std::optional<Kind> kind) const {
    if (kind == Kind::Faction) return factions.size();
    if (kind == Kind::Place) return holders.size();
    if (kind == Kind::Army) return armies.size();
    return kind == Kind::Unit ? units.size() : 1;
}

void World::addUnit(int army, TroopId troop, bool recruited, const Rulebook& rulebook) {
    const auto latest = std::ranges::find(units.rbegin(), units.rend(), army, &UnitState::raisedBy);
    units.push_back(
        {army, army, latest == units.rend() ? 1 : latest->serial + 1, troop, recruited});
    for (int each = 0; each < std::ssize(values); ++each)
        if (const Attribute& attribute = at(rulebook.attributes, each);
            attribute.owner == Kind::Unit)
            values[each].push_back(initialValueOf(attribute));
}

World worldAtTheStart(const Scenario& scenario, const Rulebook& rulebook) {
    World world;
    for (const FactionId faction : scenario.factions.ids())
        world.factions.push_back(scenario[faction].isMain
                                     ? FactionState{Standing::Main, thingOf(faction)}
                                     : FactionState{});
    for (const Place& place : scenario.places) world.holders.push_back(thingOf(place.home));
    for (const ArmyId army : scenario.armies.ids()) {
        world.armies.push_back({thingOf(scenario[army].place)});
        for (const auto& [troop, count] : scenario[army].units)
            for (int unit = 0; unit < count; ++unit)
                world.addUnit(thingOf(army), troop, false, rulebook);
    }
    for (const Attribute& attribute : rulebook.attributes)
        world.values.push_back(startingValuesFor(attribute, scenario, world));
    return world;
}

Memory blankMemory(const Rulebook& rulebook) {
    return {Table<int>(rulebook.numberSlots), {}, Table<LoopState>(rulebook.loops.size())};
}

bool isInside(std::span<const Frame> frames, const rulebook::Loop& loop) {
    return std::ranges::any_of(frames, [&](const Frame& frame) {
        return frame.step > loop.begin && frame.step < loop.end;
    });
}

bool dependsOnStanding(const Rulebook& rulebook, rulebook::ExpressionId group) {
    using rulebook::Op;
    const rulebook::Expression& part = at(rulebook.expressions, group);
    if (part.op == Op::Among)
        return dependsOnStanding(rulebook, part.a) || dependsOnStanding(rulebook, part.b);
    return part.op == Op::Marked || (part.op == Op::Except && dependsOnStanding(rulebook, part.a));
}

void carryOver(World& world, const Scenario& scenario, const Rulebook& from, const Rulebook& to) {
    const Table<Table<int>> before = std::exchange(world.values, {});
    const std::vector<Timer> timers = std::exchange(world.timers, {});
    for (const Attribute& attribute : to.attributes) {
        Table<int>& values =
            world.values.emplace_back(startingValuesFor(attribute, scenario, world));
        const auto same = std::ranges::find_if(from.attributes, [&](const Attribute& old) {
            return std::tie(old.name, old.form, old.owner, old.linked)
                   == std::tie(attribute.name, attribute.form, attribute.owner, attribute.linked);
        });
        if (same == from.attributes.end()) continue;
        const auto old = static_cast<int>(same - from.attributes.begin());
        for (int thing = 0; thing < std::ssize(values); ++thing) {
            if (attribute.form != Attribute::Form::Words)
                values[thing] = before[old][thing];
            else if (const int word =
                         positionIn(attribute.words, at(same->words, before[old][thing]));
                     word != kNone)
                values[thing] = word;
        }
        for (const Timer& timer : timers)
            if (timer.attribute == old)
                world.timers.push_back(
                    {static_cast<int>(world.values.size()) - 1, timer.thing, timer.lastTurn});
    }
}

} // namespace albilande
