#include "battle/battle_book.h"

#include "battle/effects.h"
#include "battle/muster.h"
#include "core/error.h"
#include "core/spelling.h"

namespace albilande {

template <class BattleType>
struct BattleBook::Task {
    BattleType* battle;
    decltype(&battle->attacker) army;
    decltype(army->contingents.data()) mustering = nullptr;
    decltype(army->cards.data()) offer = nullptr;
};

template <class Battles>
auto BattleBook::nextTask(const Scenario& scenario, Battles& battles) {
    using Found = std::optional<Task<std::remove_reference_t<decltype(battles.front())>>>;
    for (auto& battle : battles) {
        if (battle.ready) continue;
        for (auto* army : battle.armies())
            for (auto& contingent : army->contingents)
                if (nextLine(scenario, contingent)) return Found({&battle, army, &contingent});
        for (auto* army : battle.armies()) {
            if (!army->cards.empty() && army->cards.back().use == CardUse::Offered)
                return Found({&battle, army, nullptr, &army->cards.back()});
            if (!army->toDraw.empty()) return Found({&battle, army});
        }
    }
    return Found();
}

BattleBook::BattleBook(const Scenario& scenario) : m_scenario(&scenario) {
    m_deck.piles.assign(scenario.cards.size(), Pile::Deck);
}

const Battle& BattleBook::waiting(int number) const {
    const auto battle = std::ranges::find(m_battles, number, &Battle::number);
    if (battle == m_battles.end() || !battle->ready)
        throw Error("battle " + std::to_string(number) + " is not waiting for a result");
    return *battle;
}

void BattleBook::open(std::vector<Battle> battles, FactLog& log) {
    for (Battle& battle : battles) {
        for (Army* army : battle.armies())
            for (const HiredCompany& company : m_deck.hired)
                if (company.side == army->side) enlist(*army, company.card);
        m_battles.push_back(std::move(battle));
    }
    proceed(log);
}

std::optional<Question> BattleBook::question() const {
    const Scenario& scenario = *m_scenario;
    if (m_battles.empty()) return std::nullopt;
    const auto task = nextTask(scenario, m_battles);
    Question question{.battle = (task ? *task->battle : m_battles.front()).number};
    if (!task) {
        question.topic = Topic::Result;
        for (const Army* army : m_battles.front().armies())
            question.options.push_back({.id = scenario[army->side].id, .side = army->side});
        question.options.push_back({.id = "draw", .declines = true});
    } else if (task->mustering) {
        const MusterLine& line = *nextLine(scenario, *task->mustering);
        question.topic = Topic::Muster;
        question.actor = task->mustering->faction;
        question.roll = rollFor(line);
        question.troop = line.troop;
    } else if (task->offer) {
        question.topic = Topic::Hire;
        question.actor = task->army->side;
        question.options = {{.id = "hire"}, {.id = "decline", .declines = true}};
        question.card = task->offer->card;
    } else {
        question.topic = Topic::Card;
        question.actor = task->army->toDraw.front();
        for (const CardId card : m_deck.cardsIn(Pile::Deck))
            question.options.push_back({.id = scenario[card].id, .card = card});
    }
    return question;
}

void BattleBook::answer(const Faces& faces, FactLog& log) {
    muster(*nextTask(*m_scenario, m_battles)->mustering, faces, log);
    proceed(log);
}

void BattleBook::answer(const Option& option, FactLog& log) {
    const auto task = *nextTask(*m_scenario, m_battles);
    Army& army = *task.army;
    if (task.offer) {
        const CardId card = task.offer->card;
        task.offer->use = option.declines ? CardUse::Declined : CardUse::Hired;
        log.facts.emplace_back(OfferAnswered{army.side, card, !option.declines});
        if (!option.declines) {
            m_deck.piles[card] = Pile::Hired;
            m_deck.hired.push_back({card, army.side});
            enlist(army, card);
            playEffects(*task.battle, army, card, log);
        }
    } else {
        draw(*task.battle, army, *option.card, log);
    }
    proceed(log);
}

Verdict BattleBook::close(const RecordResult& result, FactLog& log) {
    const Battle& battle = waiting(result.battle);
    const Army& attacker = battle.attacker;
    const Army& defender = battle.defender;
    Verdict verdict = Verdict::Drawn;
    if (result.winner == attacker.side)
        verdict = Verdict::AttackerWon;
    else if (result.winner == defender.side)
        verdict = Verdict::DefenderWon;
    else if (result.winner)
        throw Error(inQuotes((*m_scenario)[*result.winner].id) + " is not a side; use "
                    + alternatives({(*m_scenario)[attacker.side].id,
                                    (*m_scenario)[defender.side].id, "draw"}));
    log.facts.emplace_back(BattleFought{battle.number, battle.place, attacker.leader,
                                        defender.leader, attacker.unitsPresent(),
                                        defender.unitsPresent(), verdict, result.dice});
    for (const Army* army : battle.armies())
        for (const DrawnCard& drawn : army->cards)
            if (drawn.use != CardUse::Hired) m_deck.piles[drawn.card] = Pile::Discards;
    std::erase_if(m_battles, [&](const Battle& each) { return each.number == result.battle; });
    return verdict;
}

void BattleBook::dismiss(CardId company, FactLog& log) {
    const auto hired = std::ranges::find(m_deck.hired, company, &HiredCompany::card);
    if (hired == m_deck.hired.end())
        throw Error(inQuotes((*m_scenario)[company].id) + " is not a company that is hired now");
    sendOff(*hired, std::nullopt, log);
}

/// Does whatever needs no answer. Battles that are prepared together become ready together.
void BattleBook::proceed(FactLog& log) {
    while (const auto task = nextTask(*m_scenario, m_battles)) {
        if (task->mustering) {
            if (nextLine(*m_scenario, *task->mustering)->units.dice.count > 0) return;
            muster(*task->mustering, {}, log);
        } else {
            if (task->offer || refillDeck(log)) return;
            task->army->toDraw.clear();
        }
    }
    for (Battle& battle : m_battles)
        if (!std::exchange(battle.ready, true))
            log.facts.emplace_back(BattleReady{battle.number, battle.place, battle.attacker.leader,
                                               battle.defender.leader});
}

void BattleBook::muster(Contingent& contingent, const Faces& faces, FactLog& log) const {
    levy(*m_scenario, contingent, faces);
    if (!nextLine(*m_scenario, contingent))
        log.facts.emplace_back(Mustered{contingent.faction, contingent.levies});
}

/// Whether there is a card to draw, once the discards are shuffled if need be.
bool BattleBook::refillDeck(FactLog& log) {
    if (std::ranges::find(m_deck.piles, Pile::Deck) != m_deck.piles.end()) return true;
    const auto discards = static_cast<int>(std::ranges::count(m_deck.piles, Pile::Discards));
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
    if (!forHire) playEffects(battle, army, card, log);
}

void BattleBook::playEffects(Battle& battle, Army& army, CardId card, FactLog& log) {
    for (const Effect& effect : (*m_scenario)[card].effects) {
        Army& affected = effect.army == Whose::Own ? army : battle.enemyOf(army);
        if (effect.kind != EffectKind::Dismiss) {
            applyToUnits(*m_scenario, card, effect, affected);
            continue;
        }
        for (int i = 0; i < effect.count; ++i) {
            const auto eldest = std::ranges::find(m_deck.hired, affected.side, &HiredCompany::side);
            if (eldest != m_deck.hired.end()) sendOff(*eldest, card, log);
        }
    }
}

void BattleBook::sendOff(HiredCompany company, std::optional<CardId> cause, FactLog& log) {
    m_deck.piles[company.card] = Pile::Discards;
    std::erase_if(m_deck.hired,
                  [&](const HiredCompany& each) { return each.card == company.card; });
    for (Battle& battle : m_battles) {
        // A card drawn now cannot reach a battle that may already be on the table.
        if (cause && battle.ready) continue;
        for (Army* army : battle.armies())
            std::erase_if(army->contingents, [&](const Contingent& contingent) {
                return contingent.service == Service::Hired && contingent.card == company.card;
            });
    }
    log.facts.emplace_back(CompanyLeft{company.side, company.card, cause});
}

void BattleBook::enlist(Army& army, CardId company) const {
    army.contingents.push_back(contingentFrom(*m_scenario, company, *(*m_scenario)[company].company,
                                              army.side, Service::Hired));
}

} // namespace albilande
