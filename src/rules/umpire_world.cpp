// The rulings that every rulebook has for its factions, places and armies.

#include "core/agreement.h"
#include "core/spelling.h"
#include "rules/attribute_values.h"
#include "rules/changes.h"
#include "rules/umpire.h"

namespace albilande {
namespace {

using rulebook::Do;

int linkedThing(const Whole& now, Kind kind, std::string_view typed) {
    return parseValue(now.scenario(), now.state.world,
                      {.form = rulebook::Attribute::Form::Link, .linked = kind}, typed);
}

/// "war", "place:derby", or a bare id of one of the `usual` kinds.
std::pair<std::optional<Kind>, int> thingTyped(const Whole& now, std::string_view typed,
                                               std::initializer_list<Kind> usual) {
    const std::size_t colon = typed.find(':');
    if (const auto kind = named<Kind>(lowered(typed.substr(0, colon)));
        kind && kind != Kind::Battle && colon != std::string_view::npos)
        return {kind, thingWithId(now.scenario(), now.state.world, *kind, typed.substr(colon + 1))};
    if (lowered(typed) == "war") return {std::nullopt, 0};
    for (const Kind kind : usual) try {
            return {kind, thingWithId(now.scenario(), now.state.world, kind, typed)};
        } catch (const Error&) {
            continue; // it may be of the next kind
        }
    throw Error(Say::tr("%1 is nothing in this war; write such as faction:ID, place:ID or army:ID",
                        inQuotes(typed)));
}

/// The name of the counter that has that label, unless it is a name already.
std::string attributeCalled(const Rulebook& book, std::optional<Kind> owner,
                            const std::string& typed) {
    std::string name = lowered(typed);
    for (const rulebook::Attribute& attribute : book.attributes) {
        if (attribute.owner != owner) continue;
        if (attribute.name == lowered(typed)) return attribute.name;
        if (attribute.form == rulebook::Attribute::Form::Counter
            && lowered(attribute.label) == lowered(typed))
            name = attribute.name;
    }
    return name;
}

/// Nobody has fought for it, so it is not said to be taken.
Told toldAsAGift(const Whole& now, int place, int faction) {
    const auto nameFor = [&](int each) {
        const Faction& holder = at(now.scenario().factions, each);
        return withArticle(holder.name, holder.manner);
    };
    constexpr std::array kStories{Say::later("%1 passed to %2."),
                                  Say::later("%1 was made over to %2."),
                                  Say::later("%1 came into the hands of %2.")};
    const std::string& name = at(now.scenario().places, place).name;
    const int old = now.state.world.holders[place];
    const auto story = static_cast<std::size_t>(now.state.turn + place) % kStories.size();
    return {Say::tr("%1 is given to %2", name, nameFor(faction)),
            old == kNone ? std::string() : Say::tr("It was held by %1", nameFor(old)),
            Say::tr(kStories[story], name, nameFor(faction))};
}

} // namespace

void Umpire::changeWorld(rulebook::Step like, std::string headline, int faction, int place,
                         const std::function<void()>& change, const Told& asPlay) {
    const bool byHand = machine().waits() == Waits::ByHand;
    if (!byHand) tell(std::move(headline), faction, place);
    interrupting([&] {
        const World before = state().world;
        change();
        if (byHand) m_narrator.reportChanges(before, like, asPlay);
    });
}

void Umpire::setHolder(int place, std::string_view holder) {
    const int faction = linkedThing(now(), Kind::Faction, holder);
    const std::string name = nameOf(Kind::Place, place);
    if (thoseMarked(now(), rulebook::Mark::Contested).contains(place))
        throw Error(
            Say::tr("%1 is being fought over; record that battle, or call it off, first", name));
    changeWorld(
        {Do::Take},
        faction == kNone
            ? Say::tr("The umpire leaves %1 to nobody", name)
            : Say::tr("The umpire gives %1 to %2", name, nameOf(Kind::Faction, faction)),
        faction, place, [&] { now().give(place, faction); },
        faction == kNone ? Told() : toldAsAGift(now(), place, faction));
}

void Umpire::setStanding() {
    expectValues(3);
    const int faction = thing(0, Kind::Faction);
    constexpr auto kWords = namesOf(Standing{});
    const std::string word = lowered(value(1, Say::tr("standing")));
    const auto standing = named<Standing>(word);
    if (!standing)
        throw Error(Say::tr("%1 is not a standing%2", inQuotes(word),
                            hintFor(word, {kWords.begin(), kWords.end()})));
    const bool follows = standing == Standing::Ally || standing == Standing::Vassal;
    const int leader = follows ? side(2) : kNone;
    const std::string name = nameOf(Kind::Faction, faction);
    if (leader == faction) throw Error(Say::tr("%1 cannot follow itself", name));
    refuseInABattle();
    const std::array patterns{Say::later("The umpire makes %1 a side of its own"),
                              Say::later("The umpire makes %1 neutral"),
                              Say::later("The umpire makes %1 an ally of %2"),
                              Say::later("The umpire makes %1 a vassal of %2"),
                              Say::later("The umpire puts %1 out of the war")};
    changeWorld({Do::Stand},
                Say::tr(patterns[static_cast<std::size_t>(*standing)], name,
                        follows ? nameOf(Kind::Faction, leader) : ""),
                faction, kNone, [&] { now().stand(faction, *standing, leader); });
}

void Umpire::putArmy(int army, std::string_view place) {
    const int spot = linkedThing(now(), Kind::Place, place);
    const std::string name = nameOf(Kind::Army, army);
    changeWorld({Do::MoveArmy},
                spot == kNone
                    ? Say::tr("The umpire takes %1 off the map", name)
                    : Say::tr("The umpire moves %1 to %2", name, nameOf(Kind::Place, spot)),
                now().chart->factionOf[army], spot, [&] { now().place(army, {spot}); });
}

void Umpire::removeArmy() {
    expectValues(1);
    const int army = thing(0, Kind::Army);
    if (!now().armies.contains(army))
        throw Error(Say::tr("%1 has been removed already", nameOf(Kind::Army, army)));
    refuseInABattle();
    changeWorld({Do::Remove}, Say::tr("The umpire removes %1", nameOf(Kind::Army, army)),
                now().chart->factionOf[army], kNone, [&] { now().place(army, {kNone, true}); });
}

void Umpire::startBattle() {
    expectValues(3);
    refuseIfOver();
    refuseInABattle();
    const auto [ownKind, own] =
        thingTyped(now(), value(0, Say::tr("attacker")), {Kind::Faction, Kind::Army});
    const auto [otherKind, other] =
        thingTyped(now(), value(1, Say::tr("defender")), {Kind::Faction, Kind::Army, Kind::Place});
    const auto factionOf = [&](std::optional<Kind> kind, int party) {
        if (kind == Kind::Army)
            return now().armies.contains(party) ? now().chart->factionOf[party] : kNone;
        if (kind == Kind::Place) return state().world.holders[party];
        return kind == Kind::Faction ? party : kNone;
    };
    Declaration made{
        factionOf(ownKind, own), ownKind == Kind::Army ? own : kNone, factionOf(otherKind, other),
        otherKind == Kind::Army ? other : kNone,
        m_ruling.values.size() > 2 ? linkedThing(now(), Kind::Place, m_ruling.values[2]) : kNone};
    if (made.attacker == kNone || made.defender == kNone)
        throw Error(Say::tr("a battle needs somebody on each side"));
    if (made.field == kNone && otherKind == Kind::Place) made.field = other;
    if (made.field == kNone && made.enemy != kNone)
        made.field = state().world.armies[made.enemy].place;
    if (made.army != kNone) made.origin = state().world.armies[made.army].place;
    if (machine().waits() != Waits::ByHand)
        tell(Say::tr("The umpire sends %1 against %2", nameOf(*ownKind, own),
                     nameOf(*otherKind, other)),
             made.attacker, made.field);
    interrupting([&] {
        m_narrator.reportAttack(
            made, approachTo(now(), made.field, WideGroup::of(made.origin), rulebook::kByLand), {});
        m_narrator.noteMarch(declare(now(), made));
        state().getUnderWay();
        machine().enter(now().book().umpiresFight);
    });
}

void Umpire::set() {
    expectValues(3);
    const auto [kind, owner] = thingTyped(now(), value(0, Say::tr("thing")),
                                          {Kind::Faction, Kind::Place, Kind::Army, Kind::Unit});
    const std::string name = attributeCalled(now().book(), kind, value(1, Say::tr("name")));
    const std::string& typed = value(2, Say::tr("value"));
    std::vector<std::string_view> known;
    for (int index = 0; index < std::ssize(now().book().attributes); ++index) {
        const rulebook::Attribute& attribute = at(now().book().attributes, index);
        if (attribute.owner != kind) continue;
        known.emplace_back(attribute.name);
        const bool isCounter = attribute.form == rulebook::Attribute::Form::Counter;
        if (attribute.name != name) continue;
        const int chosen = parseValue(now().scenario(), state().world, attribute, typed);
        const std::string spelt = spellValue(now(), attribute, chosen);
        changeWorld({.what = isCounter ? Do::AddToCounter : Do::SetCounter, .n = index},
                    kind ? Say::tr("The umpire sets %1 of %2 to %3", inQuotes(labelOf(attribute)),
                                   nameOf(*kind, owner), spelt)
                         : Say::tr("The umpire sets %1 to %2", inQuotes(labelOf(attribute)), spelt),
                    kind == Kind::Faction ? owner : kNone, kind == Kind::Place ? owner : kNone,
                    [&, thing = owner] {
                        if (attribute.form == rulebook::Attribute::Form::Mark)
                            now().mark(index, thing, chosen != 0);
                        else
                            state().world.values[index][thing] = chosen;
                    });
        return;
    }
    if (kind == Kind::Place && name == "holder")
        setHolder(owner, typed);
    else if (kind == Kind::Army && name == "place")
        putArmy(owner, typed);
    else
        throw Error(Say::tr("the rulebook gives %1 no %2%3", inQuotes(m_ruling.values[0]),
                            inQuotes(name), hintFor(name, known)));
}

} // namespace albilande
