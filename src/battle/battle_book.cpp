#include "battle/battle_book.h"

#include "battle/fitting.h"
#include "battle/missions.h"
#include "battle/muster.h"
#include "battle/orders.h"
#include "core/error.h"
#include "core/lookup.h"
#include "core/say.h"
#include "core/spelling.h"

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

std::vector<Option> terrainOptions(const Scenario& scenario, const Battle& battle) {
    const auto weights = terrainWeights(scenario, battle.field, battle.ground(scenario));
    std::vector<Option> options;
    for (const TerrainCardId card : weights.ids())
        if (weights[card] > 0)
            options.push_back({.id = scenario[card].id, .weight = weights[card]});
    return options;
}

std::vector<Option> weatherOptions(const Scenario& scenario, Season season) {
    std::vector<Option> options;
    for (const Weather& weather : scenario.weathers)
        if (weather.weights[season] > 0)
            options.push_back({.id = weather.id, .weight = weather.weights[season]});
    return options;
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

std::optional<BattleBook::Task> BattleBook::nextTask() const {
    for (std::size_t index = 0; index < m_battles.size(); ++index)
        if (const auto task = nextTaskFor(index)) return task;
    return std::nullopt;
}

std::optional<BattleBook::Task> BattleBook::nextTaskFor(std::size_t index) const {
    const Scenario& scenario = *m_scenario;

    const Battle& battle = m_battles[index];
    const auto armies = battle.armies();
    for (std::size_t army = 0; army < armies.size() && !battle.ready; ++army)
        for (std::size_t part = 0; part < armies[army]->contingents.size(); ++part)
            if (nextLine(scenario, armies[army]->contingents[part]))
                return Task{Topic::Muster, index, army, part};
    for (std::size_t army = 0; army < armies.size(); ++army) {
        if (std::ranges::count(armies[army]->cards, CardUse::Offered, &DrawnCard::use) > 0)
            return Task{Topic::Hire, index, army};
        if (!armies[army]->toDraw.empty()) return Task{Topic::Card, index, army};
    }
    if ((!battle.ready || !battle.field.squares.empty())
        && nextSquare(scenario, battle.field, battle.ground(scenario)))
        return Task{Topic::Terrain, index};
    if (!battle.ready && needsWeather(scenario, battle.field)) return Task{Topic::Weather, index};
    return std::nullopt;
}

std::optional<Question> BattleBook::question() const {
    if (m_battles.empty()) return std::nullopt;
    const Scenario& scenario = *m_scenario;
    const Task task = nextTask().value_or(Task{Topic::Result});
    const Battle& battle = m_battles[task.battle];
    const Army& army = *battle.armies()[task.army];
    Question question{.topic = task.topic, .battle = battle.number};
    switch (task.topic) {
    case Topic::Muster: {
        const MusterLine& line = *nextLine(scenario, army.contingents[task.contingent]);
        question.actor = army.contingents[task.contingent].faction;
        question.roll = rollFor(line);
        question.troop = line.troop;
        break;
    }
    case Topic::Hire:
        question.actor = army.side;
        question.options = {{.id = "hire"}, {.id = "decline", .declines = true}};
        question.card = army.cards.back().card;
        break;
    case Topic::Card:
        question.actor = army.toDraw.front();
        for (const CardId card : cardsInPlay(Pile::Deck))
            question.options.push_back({.id = scenario[card].id, .card = card});
        break;
    case Topic::Terrain: question.options = terrainOptions(scenario, battle); break;
    case Topic::Weather: question.options = weatherOptions(scenario, battle.field.season); break;
    default:
        for (const Army* each : battle.armies())
            question.options.push_back({.id = scenario[each->side].id, .side = each->side});
        question.options.push_back({.id = "draw", .declines = true});
    }
    return question;
}

void BattleBook::answer(const Faces& faces, FactLog& log) {
    muster(*nextTask(), faces, log);
    proceed(log);
}

void BattleBook::answer(const Option& option, FactLog& log) {
    const Scenario& scenario = *m_scenario;
    const Task task = *nextTask();
    Battle& battle = m_battles[task.battle];
    Army& army = *battle.armies()[task.army];
    switch (task.topic) {
    case Topic::Hire: answerOffer(battle, army, !option.declines, log); break;
    case Topic::Card: draw(battle, army, *option.card, log); break;
    case Topic::Terrain:
        battle.field.squares.push_back(
            {*nextSquare(scenario, battle.field, battle.ground(scenario)),
             *findId<TerrainCardId>(scenario, option.id)});
        break;
    default: battle.field.weather = findId<WeatherId>(scenario, option.id);
    }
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
