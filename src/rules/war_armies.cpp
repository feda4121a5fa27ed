// A war's armies: their lists and players, and the raids that are made from their battles.

#include "battle/orders.h"
#include "core/spelling.h"
#include "rules/attribute_values.h"
#include "rules/narrator.h"
#include "rules/order_of_battle.h"

namespace albilande {
namespace {

bool isRaidOf(const Battle& raid, const Battle& battle) {
    return raid.raid && raid.place == battle.place
           && std::minmax(raid.attacker.side, raid.defender.side)
                  == std::minmax(battle.attacker.side, battle.defender.side);
}

} // namespace

/// A side's armies go to its players in turn.
std::string War::playerOf(ArmyId army) const {
    const std::vector<std::string>& players = m_trappings.teams[scenario()[army].faction].players;
    return players.empty() ? std::string() : players[ordinalOf(scenario(), army) % players.size()];
}

std::string War::challengerOf(FactionId side, const Battle& battle) const {
    const auto& [players, next] = m_trappings.teams[side];
    const auto mapArmy = (battle.attacker.side == side ? battle.attacker : battle.defender).mapArmy;
    for (std::size_t i = 0; i < players.size(); ++i)
        if (const std::string& player =
                players[(static_cast<std::size_t>(next.value_or(0)) + i) % players.size()];
            !mapArmy || player != playerOf(*mapArmy))
            return player;
    return {};
}

const Battle* War::battleToRaid(FactionId side) const {
    if (rulebook().raids == rulebook::kAbsent || m_machine.waits() != Waits::ForResults
        || m_book.isPreparing())
        return nullptr;
    const int allowed = Evaluator(m_machine.now).number(rulebook().raids);
    for (const int index : m_machine.now.battles) {
        const Clash& clash = state().clashes[index];
        if (clash.stage == Clash::Stage::Waiting
            && ((clash.attackingSide == thingOf(side) && clash.attackersRaids < allowed)
                || (clash.defendingSide == thingOf(side) && clash.defendersRaids < allowed)))
            return m_book.find(clash.number);
    }
    return nullptr;
}

ArmyLists War::armyLists() const {
    const World& world = state().world;
    ThingNames thingNames(scenario(), world);
    ArmyLists lists;
    for (const ArmyId army : scenario().armies.ids()) {
        ArmyLists::List& list = lists.armies.emplace_back(ArmyLists::List{{}, playerOf(army), {}});
        std::map<TroopId, int> counts;
        for (const int unit : m_machine.now.unitsOf[thingOf(army)]) {
            ++counts[world.units[unit].troop];
            list.regiments.push_back({idOfThing(scenario(), world, Kind::Unit, unit),
                                      thingNames.of(Kind::Unit, unit), world.units[unit].troop,
                                      readingsOf(Kind::Unit, unit)});
        }
        for (const auto& [troop, count] : counts) list.units.push_back({troop, count});
    }
    for (const FactionId side : scenario().factions.ids()) {
        lists.players.push_back(m_trappings.teams[side].players);
        if (const Battle* battle = battleToRaid(side))
            lists.raiders.push_back({side, challengerOf(side, *battle)});
    }
    return lists;
}

int War::year() const {
    return yearOfTheWar(m_machine.now);
}

Commander War::commanderOf(FactionId faction, std::optional<ArmyId> army) const {
    return albilande::commanderOf(scenario(), m_book.names(), faction, army);
}

int War::unitWithId(const std::string& id) const {
    const int unit = findUnit(scenario(), state().world, id);
    // A name is kept under the id as it is given, so "army-01" will not do for "army-1".
    return unit != kNone && idOfThing(scenario(), state().world, Kind::Unit, unit) == id ? unit
                                                                                         : kNone;
}

void War::takeLosses(const Battle& battle, const std::vector<std::string>& lost) {
    const int turnsOut = turnsSatOut(m_machine.now);
    for (const Unit* unit : battle.unitsOnTheTable()) {
        if (std::ranges::count(lost, unit->id) == 0) continue;
        if (const int own = unitWithId(unit->id); own != kNone)
            m_machine.now.mark(rulebook::kLostMark, own, true);
        else
            m_book.rest({unit->id, turn() + turnsOut, turnsOut == 0}, turn());
    }
}

void War::command(const Rename& rename, FactLog& log) {
    std::string was;
    if (const int unit = unitWithId(rename.id); unit != kNone)
        was = nameOfThing(scenario(), state().world, Kind::Unit, unit);
    else if (const auto commander = commanderWithId(scenario(), m_book.names(), rename.id))
        was = commander->name;
    else if (const auto regiment = regimentWithId(scenario(), rename.id))
        was = nameOf(unitOf(scenario(), *regiment), m_book.names());
    else
        throw Error(Say::tr("there is no unit or commander %1", inQuotes(rename.id)));
    m_book.rename(rename, was, log);
    showBookToRules();
}

void War::carryOut(const StartRaid& raid, FactLog& log) {
    if (rulebook().raids == rulebook::kAbsent) throw Error(Say::tr("these rules have no raids"));
    if (m_machine.waits() != Waits::ForResults || m_book.isPreparing())
        throw Error(Say::tr("a raid can start only while a battle waits for its result"));
    const Battle* battle = battleToRaid(raid.side);
    if (!battle)
        throw Error(Say::tr("%1 has no raid left for this battle: the rules allow %2",
                            scenario()[raid.side].name,
                            Evaluator(m_machine.now).number(rulebook().raids)));
    const bool byAttacker = battle->attacker.side == raid.side;
    const Army& foe = byAttacker ? battle->defender : battle->attacker;
    const std::string raider = challengerOf(raid.side, *battle);
    const Battle sideGame{.number = ++state().battlesCalled,
                          .place = battle->place,
                          .approach = battle->approach,
                          .attacker =
                              halfOf(byAttacker ? battle->attacker : battle->defender, raider),
                          .defender = halfOf(foe, challengerOf(foe.side, *battle)),
                          .field = reversed(battle->field),
                          .fit = Fit::Edited,
                          .roles = Roles::Chosen,
                          .raid = true};
    Clash& clash = state().clashes[clashNumbered(battle->number)];
    ++(clash.attackingSide == thingOf(raid.side) ? clash.attackersRaids : clash.defendersRaids);
    if (Trappings::Team& team = m_trappings.teams[raid.side]; !raider.empty())
        team.nextRaider = positionIn(team.players, raider) + 1;
    state().getUnderWay();
    m_book.open({sideGame}, log);
}

void War::callOffRaidsOf(const Battle& battle, FactLog& log) {
    std::vector<int> raids;
    for (const Battle& each : m_book.battles() | std::views::reverse)
        if (isRaidOf(each, battle)) raids.push_back(each.number);
    for (const int raid : raids) m_book.callOff(raid, log);
}

void War::finishRaid(const RecordResult& result, FactLog& log) {
    const Battle raid = m_book.waiting(result.battle);
    Clash clash{.stage = Clash::Stage::Past,
                .attacker = thingOf(raid.attacker.leader),
                .defender = thingOf(raid.defender.leader),
                .attackingSide = thingOf(raid.attacker.side),
                .defendingSide = thingOf(raid.defender.side),
                .attackers = NarrowGroup::of(thingOf(raid.attacker.leader)),
                .defendingArmy = thingOf(raid.defender.mapArmy),
                .field = thingOf(raid.place),
                .verdict = m_book.close(result, log),
                .grade = result.grade};
    if (raid.attacker.mapArmy) clash.attackingArmies.set(indexOf(*raid.attacker.mapArmy));
    const int hook = rulebook().hook(rulebook::Hook::AfterRaid);
    if (hook == rulebook::kAbsent) return;
    Narrator narrator(*this, log);
    m_machine.interrupt(false);
    m_machine.enter(hook, m_machine.now.addClash(clash));
    m_machine.run();
    narrator.finish();
}

/// Those that it keeps, keep their ids. The last of a type are the first to go.
void War::carryOut(const EditList& list, FactLog&) {
    Whole& now = m_machine.now;
    const int army = thingOf(list.army);
    std::map<TroopId, int> wanted;
    for (const auto& [troop, count] : checkedList(scenario(), list.army, list.units))
        wanted[troop] = count;
    for (const int unit : now.unitsOf[army].list())
        if (wanted[state().world.units[unit].troop]-- <= 0) now.disband(unit);
    for (auto [troop, count] : wanted)
        while (count-- > 0) now.recruit(army, troop);
    m_machine.resume(true);
}

void War::carryOut(const NamePlayers& players, FactLog&) {
    std::vector<std::string>& names = m_trappings.teams[players.side].players = players.names;
    std::erase_if(names, [](const std::string& name) { return trimmed(name).empty(); });
}

} // namespace albilande
