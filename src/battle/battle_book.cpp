#include "battle/battle_book.h"

#include "battle/effects.h"
#include "battle/fitting.h"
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
        if (army->host) ready.armies.push_back(*army->host);
    return ready;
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

void keepHired(Deck& deck, HiredCompany company) {
    deck.piles[company.card] = Pile::Hired;
    deck.hired.push_back(company);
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

void BattleBook::open(std::vector<Battle> battles, FactLog& log) {
    for (Battle& battle : battles) {
        for (Army* army : battle.armies())
            for (const HiredCompany& company : m_deck.hired)
                if (company.side == army->side && !battle.raid) enlist(*army, company.card);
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
    for (const Unit* unit : battle.lastingUnits())
        if (std::ranges::count(result.lost, unit->id) > 0) fought.lost.push_back(unit->name);
    log.facts.emplace_back(std::move(fought));
    for (const Army* army : battle.armies())
        for (const DrawnCard& drawn : army->cards)
            if (drawn.use != CardUse::Hired) m_deck.piles[drawn.card] = Pile::Discards;
    std::erase_if(m_battles, [&](const Battle& each) { return each.number == result.battle; });
    return verdict;
}

void BattleBook::callOff(int battle, FactLog& log) {
    close({battle}, log);
    std::get<BattleFought>(log.facts.back()).calledOff = true;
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
        for (Battle& battle : m_battles)
            for (Army* army : battle.armies()) adjustOnceMustered(*m_scenario, *army);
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
        if (battle.fit == Fit::Pending) fitToCollection(*m_scenario, m_collection, battle);
        if (battle.held) break; // they become ready in the order of their numbers
        if (!std::exchange(battle.ready, true)) log.facts.emplace_back(readiness(battle));
    }
}

void BattleBook::muster(const Task& task, const Faces& faces, FactLog& log) {
    Contingent& contingent =
        m_battles[task.battle].armies()[task.army]->contingents[task.contingent];
    levy(*m_scenario, contingent, faces);
    if (!nextLine(*m_scenario, contingent))
        log.facts.emplace_back(Mustered{contingent.faction, contingent.levies});
}

std::vector<CardId> BattleBook::cardsInPlay(Pile pile) const {
    std::vector<CardId> cards = m_deck.cardsIn(pile);
    std::erase_if(cards, [&](CardId card) { return (*m_scenario)[card].retired; });
    return cards;
}

/// Whether there is a card to draw, once the discards are shuffled if need be.
bool BattleBook::refillDeck(FactLog& log) {
    if (!cardsInPlay(Pile::Deck).empty()) return true;
    const auto discards = static_cast<int>(cardsInPlay(Pile::Discards).size());
    std::ranges::replace(m_deck.piles, Pile::Discards, Pile::Deck);
    if (discards > 0) log.facts.emplace_back(DeckShuffled{discards});
    return discards > 0;
}

void BattleBook::draw(Battle& battle, Army& army, CardId card, FactLog& log) {
    const FactionId drawer = army.toDraw.front();
    const bool forHire = (*m_scenario)[card].company.has_value();
    army.toDraw.erase(army.toDraw.begin());
    army.cards.push_back({card, drawer, forHire ? CardUse::Offered : CardUse::Played});
    m_deck.piles[card] = Pile::InBattle;
    log.facts.emplace_back(CardDrawn{drawer, card});
    if (!forHire) playEffects(battle, army, log);
}

void BattleBook::answerOffer(Battle& battle, Army& army, bool hired, FactLog& log) {
    DrawnCard& offer = army.cards.back();
    offer.use = hired ? CardUse::Hired : CardUse::Declined;
    log.facts.emplace_back(OfferAnswered{army.side, offer.card, hired});
    if (!hired) return;
    undoFitting(battle);
    takeOn({offer.card, army.side}, army);
    playEffects(battle, army, log);
}

/// Those of the card that the army drew last.
void BattleBook::playEffects(Battle& battle, Army& army, FactLog& log) {
    DrawnCard& drawn = army.cards.back();
    undoFitting(battle);
    for (const Effect& effect : (*m_scenario)[drawn.card].effects) {
        Army& affected = effect.army == Whose::Own ? army : battle.enemyOf(army);
        if (effect.kind != EffectKind::Dismiss) {
            applyToUnits(*m_scenario, drawn.card, effect, affected);
            continue;
        }
        for (int i = 0; i < effect.count; ++i) {
            const auto eldest = std::ranges::find(m_deck.hired, affected.side, &HiredCompany::side);
            if (eldest == m_deck.hired.end()) break;
            drawn.sentOff.push_back(*eldest);
            log.facts.emplace_back(CompanyLeft{eldest->side, eldest->card, drawn.card});
            sendOff(eldest->card, &battle);
        }
    }
}

void BattleBook::takeOn(HiredCompany company, Army& army) {
    keepHired(m_deck, company);
    enlist(army, company.card);
}

void BattleBook::hire(CardId company, FactionId side, FactLog& log) {
    keepHired(m_deck, {company, side});
    if (isPreparing()) proceed(log); // it may have been the last card in the deck
}

void BattleBook::enlist(Army& army, CardId company) const {
    army.contingents.push_back(contingentFrom(*m_scenario, company, *(*m_scenario)[company].company,
                                              army.side, Service::Hired));
}

void BattleBook::sendOff(CardId company, const Battle* from) {
    m_deck.piles[company] = Pile::Discards;
    std::erase_if(m_deck.hired, [&](const HiredCompany& each) { return each.card == company; });
    const auto isIt = [&](const Contingent& contingent) {
        return contingent.service == Service::Hired && contingent.card == company;
    };
    for (Battle& battle : m_battles) {
        // A card drawn now cannot reach another battle, which may already be on the table.
        if (from && from != &battle && battle.ready) continue;
        for (Army* army : battle.armies()) {
            if (std::ranges::none_of(army->contingents, isIt)) continue;
            undoFitting(battle);
            std::erase_if(army->contingents, isIt);
        }
    }
}

} // namespace albilande
