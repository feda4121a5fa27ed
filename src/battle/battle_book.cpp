#include "battle/battle_book.h"

#include "battle/fitting.h"
#include "battle/missions.h"
#include "battle/muster.h"
#include "battle/orders.h"
#include "core/error.h"
#include "core/say.h"

namespace albilande {
namespace {

std::vector<FactionId> factionsIn(const Army& army) {
    std::vector<FactionId> factions{army.side};
    for (const Contingent& contingent : army.contingents)
        if (std::ranges::count(factions, contingent.faction) == 0)
            factions.push_back(contingent.faction);
    return factions;
}

BattleReady readiness(const Battle& battle) {
    BattleReady ready{battle.number,
                      battle.place,
                      battle.attacker.leader,
                      battle.defender.leader,
                      factionsIn(battle.attacker),
                      factionsIn(battle.defender),
                      battle.field.weather,
                      {},
                      battle.raid};
    for (const Army* army : battle.armies())
        if (army->mapArmy) ready.armies.push_back(*army->mapArmy);
    return ready;
}

std::vector<std::string> idsIn(const Army& army) {
    std::vector<std::string> ids;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            if (unit.present()) ids.push_back(unit.id);
    return ids;
}

} // namespace

BattleBook::BattleBook(const Scenario& scenario) : m_scenario(&scenario) {
    m_deck.piles.assign(scenario.cards.size(), Pile::Deck);
}

const Battle* BattleBook::find(int number) const {
    const auto battle = std::ranges::find(m_battles, number, &Battle::number);
    return battle == m_battles.end() ? nullptr : &*battle;
}

const Battle& BattleBook::waiting(int number) const {
    const Battle* battle = find(number);
    if (!battle || !battle->ready)
        throw Error(Say::tr("battle %1 is not waiting for a result", number));
    return *battle;
}

std::vector<Rest> BattleBook::awayIn(int turn) const {
    std::vector<Rest> away = m_resting;
    std::erase_if(away, [&](const Rest& each) { return each.lastTurn < turn; });
    return away;
}

void BattleBook::rest(Rest lost, int turn) {
    std::erase_if(m_resting,
                  [&](const Rest& each) { return each.lastTurn < turn || each.unit == lost.unit; });
    m_resting.push_back(std::move(lost));
}

void BattleBook::open(std::vector<Battle> battles, FactLog& log) {
    for (Battle& battle : battles) {
        if (!battle.raid) bringAlong(battle);
        m_battles.push_back(std::move(battle));
    }
    std::ranges::sort(m_battles, {}, &Battle::number);
    proceed(log);
}

Verdict BattleBook::close(const RecordResult& result, FactLog& log) {
    const Battle& battle = waiting(result.battle);
    const Army& attacker = battle.attacker;
    const Army& defender = battle.defender;
    const Verdict verdict = verdictFor(*m_scenario, result.winner, attacker.side, defender.side);
    BattleFought fought{battle.number,
                        battle.place,
                        attacker.leader,
                        defender.leader,
                        attacker.unitsPresent(),
                        defender.unitsPresent(),
                        verdict,
                        result.dice,
                        battle.raid};
    if (result.winner) fought.grade = result.grade;
    fought.mission = battle.mission;
    fought.attackers = idsIn(attacker);
    fought.defenders = idsIn(defender);
    for (const Unit* unit : battle.unitsOnTheTable())
        if (std::ranges::count(result.lost, unit->id) > 0) {
            fought.lost.push_back(unit->name);
            fought.lostIds.push_back(unit->id);
        }
    log.facts.emplace_back(std::move(fought));
    for (const Army* army : battle.armies())
        for (const DrawnCard& drawn : army->cards)
            if (Pile& pile = m_deck.piles[drawn.card];
                pile == Pile::InBattle && drawn.use != CardUse::Hired && !drawn.isFromEarlier())
                pile = Pile::Discards;
    std::erase_if(m_battles, [&](const Battle& each) { return each.number == result.battle; });
    return verdict;
}

void BattleBook::callOff(int battle, FactLog& log) {
    Battle& off = m_battles[static_cast<std::size_t>(&waiting(battle) - m_battles.data())];
    for (Army* army : off.armies() | std::views::reverse)
        for (const DrawnCard& drawn : std::exchange(army->cards, {})) {
            if (drawn.use == CardUse::Hired && m_deck.piles[drawn.card] == Pile::Hired)
                log.facts.emplace_back(CompanyLeft{army->side, drawn.card});
            if (!drawn.isFromEarlier()) takeBack(off, *army, drawn);
        }
    close({battle}, log);
    auto& fought = std::get<BattleFought>(log.facts.back());
    fought.calledOff = true;
    fought.attackers.clear();
    fought.defenders.clear();
}

void BattleBook::order(int battle, const std::function<void(Battle&)>& change, FactLog& log) {
    Battle& held = *std::ranges::find(m_battles, battle, &Battle::number);
    undoFitting(held);
    change(held);
    proceed(log);
}

void BattleBook::release(FactLog& log) {
    for (Battle& battle : m_battles) {
        battle.held = false;
        if (battle.roles == Roles::ToChoose) battle.roles = Roles::Given;
    }
    proceed(log);
}

/// Does whatever needs no answer. Battles that are prepared together become ready together.
void BattleBook::proceed(FactLog& log) {
    for (;;) {
        for (Battle& battle : m_battles) {
            afterMuster(battle, log);
            applyNames(m_names, battle);
        }
        const auto task = nextTask();
        if (!task) break;
        Army& army = *m_battles[task->battle].armies()[task->army];
        if (task->topic == Topic::Muster
            && nextLine(*m_scenario, army.contingents[task->contingent])->units.dice.count == 0)
            muster(*task, {}, log);
        else if (task->topic == Topic::Card && !refillDeck(log))
            army.toDraw.clear();
        else
            return;
    }
    for (Battle& battle : m_battles) {
        if (battle.fit == Fit::Pending) fitToGame(*m_scenario, m_game, m_collection, battle);
        applyNames(m_names, battle);
        if (battle.held) break; // they become ready in the order of their numbers
        if (!battle.ready) finish(battle);
        if (!std::exchange(battle.ready, true)) log.facts.emplace_back(readiness(battle));
    }
}

void BattleBook::afterMuster(Battle& battle, FactLog& log) {
    if (battle.fit == Fit::Pending && !battle.away.empty()) callTheRoll(*m_scenario, battle);
    for (Army* army : battle.armies()) adjustOnceMustered(*m_scenario, *army, battle);
    if (!isMustered(*m_scenario, battle.attacker) || !isMustered(*m_scenario, battle.defender))
        return;
    for (Army* army : battle.armies())
        for (DrawnCard& drawn : army->cards)
            if (drawn.use == CardUse::Due) {
                drawn.use = CardUse::InForce;
                playEffects(battle, *army, drawn, log);
            }
}

/// Gives it its mission, if nobody has named one.
void BattleBook::finish(Battle& battle) {
    const auto lastAt = [&](const std::string& place) {
        const auto found = m_lastMissions.find(place);
        return found == m_lastMissions.end() ? std::string() : found->second;
    };
    if (battle.missionBy)
        setMission(battle, battle.mission);
    else if (dealsMissions(*m_scenario, m_game))
        setMission(battle, dealMission(*m_scenario, battle,
                                       lastAt(battle.place ? (*m_scenario)[*battle.place].id : ""),
                                       lastAt(""))
                               .id);
    else
        battle.mission = Mission::kPlain;
}

void BattleBook::setMission(Battle& battle, const std::string& mission) {
    battle.mission = m_lastMissions[""] = mission;
    if (battle.place) m_lastMissions[(*m_scenario)[*battle.place].id] = mission;
}

void BattleBook::muster(const Task& task, const Faces& faces, FactLog& log) {
    Contingent& contingent =
        m_battles[task.battle].armies()[task.army]->contingents[task.contingent];
    levy(*m_scenario, contingent, faces);
    if (!nextLine(*m_scenario, contingent))
        log.facts.emplace_back(Mustered{contingent.faction, contingent.levies});
}

} // namespace albilande
