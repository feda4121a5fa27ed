#include "rules/change_facts.h"

#include "rules/attribute_values.h"

namespace albilande {
namespace {

using rulebook::Attribute;

template <class T>
WideGroup differing(const Table<T>& before, const Table<T>& after) {
    WideGroup things;
    for (int thing = 0; thing < std::ssize(after); ++thing)
        things.set(thing, thing >= std::ssize(before) || before[thing] != after[thing]);
    return things;
}

void addConquests(const Whole& now, const World& before, std::vector<Fact>& facts) {
    const WideGroup places = differing(before.holders, now.state.world.holders);
    if (places.empty()) return;
    PlacesTaken taken{{},
                      idOf<FactionId>(before.holders[places.first()]),
                      idOf<FactionId>(now.state.world.holders[places.first()])};
    for (const int place : places) {
        taken.places.push_back(static_cast<PlaceId>(place));
        if (before.holders[place] != thingOf(taken.from)) taken.from.reset();
    }
    facts.emplace_back(std::move(taken));
}

/// Whether it goes back the way that it came from a battle that has just been called off.
bool turnsBack(const Whole& now, int army, int from) {
    if (now.state.clashes.empty()) return false;
    const Clash& clash = now.state.clashes.back();
    return clash.stage == Clash::Stage::CalledOff
           && clash.attackingArmies[static_cast<std::size_t>(army)] && clash.field == from
           && clash.origin == now.state.world.armies[army].place;
}

void addMoves(const Whole& now, const World& before, std::vector<Fact>& facts) {
    for (const int army : differing(before.armies, now.state.world.armies)) {
        const ArmyState& where = now.state.world.armies[army];
        const auto from = idOf<PlaceId>(before.armies[army].place);
        if (where.removed)
            facts.emplace_back(ArmyRemoved{static_cast<ArmyId>(army), from});
        else
            facts.emplace_back(
                ArmyMoved{static_cast<ArmyId>(army),
                          from,
                          idOf<PlaceId>(where.place),
                          {},
                          fallsBack(now, army) || turnsBack(now, army, thingOf(from))});
    }
}

void addUnitChanges(const Whole& now, const World& before, std::vector<Fact>& facts) {
    std::map<int, UnitsChanged> byArmy;
    ThingNames thingNames(now.scenario(), now.state.world);
    for (const int unit : differing(before.units, now.state.world.units)) {
        const UnitState& each = now.state.world.units[unit];
        UnitsChanged& changed = byArmy[each.army];
        changed.army = static_cast<ArmyId>(each.army);
        changed.change =
            unit >= std::ssize(before.units) ? UnitChange::Recruited : UnitChange::Transferred;
        if (each.removed) changed.change = UnitChange::Removed;
        changed.units.push_back(thingNames.of(Kind::Unit, unit));
    }
    for (auto& [army, changed] : byArmy) facts.emplace_back(std::move(changed));
}

/// Whom a change concerns, as %1 of a sentence that is written for one thing.
struct Concerned {
    std::string name;
    Manner manner;

    std::string in(const char* english, const auto&... rest) const {
        std::string pattern = Say::tr(english);
        std::string who = name;
        agree(pattern, "%1", who, manner);
        return Say::tr(pattern.c_str(), who, rest...);
    }
};

std::string markHeadline(const Concerned& who, int index, const Attribute& mark, bool on) {
    if (index == rulebook::kLostMark && !on) return who.in(Say::later("%1 returns"));
    if (on && index <= rulebook::kAbsentMark) return who.in(Say::later("%1 is %2"), labelOf(mark));
    return who.in(on ? Say::later("%1 is now %2") : Say::later("%1 is no longer %2"),
                  labelOf(mark));
}

Told toldOfAttribute(const Whole& now, const World& before, const rulebook::Step& step,
                     const WideGroup& things) {
    const Attribute& attribute = at(now.book().attributes, step.n);
    const int value = now.state.world.values[step.n][things.first()];
    const std::string spelt = spellValue(now, attribute, value);
    if (!attribute.owner)
        return {capitalised(Say::tr("%1: now %2", labelOf(attribute), spelt)),
                {},
                Say::tr("%1 now stood at %2.", labelOf(attribute), spelt),
                attribute.form == Attribute::Form::Words
                    || (attribute.form == Attribute::Form::Link
                        && (attribute.linked != Kind::Place || value == kNone))};
    const bool several = things.size() > 1;
    Concerned who{listOf(namesOf(now, *attribute.owner, things)), {Pronoun::They}};
    if (!several) who.manner = mannerOf(now, *attribute.owner, who.name);
    if (attribute.form == Attribute::Form::Mark)
        return {markHeadline(who, step.n, attribute, value != 0),
                value != 0 ? attribute.label : "",
                {},
                true};
    if (step.what != rulebook::Do::AddToCounter)
        return {Say::tr("%1: %2 now %3", who.name, labelOf(attribute), spelt), {}, {}, true};
    const std::int64_t gain = std::int64_t{value} - before.values[step.n][things.first()];
    std::string what =
        Say::tr("%1 %2", std::abs(gain), labelOf(attribute, limits::bounded(std::abs(gain))));
    if (several) what = Say::tr("%1 each", what);
    const Concerned it{std::string(nameOf(who.manner.pronoun)), {who.manner.pronoun}};
    return {who.in(gain < 0 ? Say::later("%1 loses %2") : Say::later("%1 gains %2"), what),
            several ? std::string() : capitalised(it.in(Say::later("%1 has %2"), value)),
            who.in(gain < 0 ? Say::later("%1 lost %2.") : Say::later("%1 gained %2."), what)};
}

void addAttributeChange(const Whole& now, const World& before, const rulebook::Step& step,
                        std::vector<Fact>& facts) {
    const WideGroup things = differing(before.values[step.n], now.state.world.values[step.n]);
    if (things.empty()) return;
    const Attribute& attribute = at(now.book().attributes, step.n);
    AttributeChanged changed{attribute.name, {}, toldOfAttribute(now, before, step, things)};
    int thing = things.first();
    if (attribute.owner == Kind::Unit) thing = now.state.world.units[thing].army;
    if (attribute.owner == Kind::Unit || attribute.owner == Kind::Army)
        thing = now.chart->factionOf[thing];
    if (attribute.owner == Kind::Place)
        for (const int place : things) changed.told.mentions.push_back(static_cast<PlaceId>(place));
    else if (attribute.owner)
        changed.faction = static_cast<FactionId>(thing);
    facts.emplace_back(std::move(changed));
}

} // namespace

bool fallsBack(const Whole& now, int army) {
    if (now.state.memory.inHand == kNone) return false;
    const Clash& clash = now.state.clashes[now.state.memory.inHand];
    const bool attacked = clash.attackingArmies[static_cast<std::size_t>(army)];
    return clash.stage == Clash::Stage::Settling && (attacked || clash.defendingArmy == army)
           && clash.verdict != (attacked ? Verdict::AttackerWon : Verdict::DefenderWon);
}

bool isShown(const Rulebook& rulebook, int attribute) {
    return attribute <= rulebook::kAbsentMark || !at(rulebook.attributes, attribute).label.empty();
}

std::vector<Fact> factsOf(const Whole& now, const World& before, const rulebook::Step& step,
                          bool evenHidden) {
    using enum rulebook::Do;
    std::vector<Fact> facts;
    switch (step.what) {
    case Take: addConquests(now, before, facts); break;
    case Stand:
        for (const int faction : differing(before.factions, now.state.world.factions)) {
            const FactionState& each = now.state.world.factions[faction];
            facts.emplace_back(StandingChanged{static_cast<FactionId>(faction), each.standing,
                                               idOf<FactionId>(each.side)});
        }
        break;
    case Advance: facts.emplace_back(DateMoved{dateOf(now)}); break;
    case MoveArmy:
    case ReturnArmy:
    case MoveUnit:
    case Remove:
    case Recruit:
        addMoves(now, before, facts);
        addUnitChanges(now, before, facts);
        break;
    default:
        // Wiping a mark off everything is only housekeeping.
        const bool wipes =
            step.what == ClearMark && at(now.book().expressions, step.a).op == rulebook::Op::All;
        if (evenHidden || (isShown(now.book(), step.n) && !wipes))
            addAttributeChange(now, before, step, facts);
    }
    return facts;
}

} // namespace albilande
