// How cards are drawn and played, and what lasts of them.

#include "battle/battle_book.h"
#include "battle/effects.h"
#include "battle/fitting.h"
#include "battle/hiring.h"
#include "battle/muster.h"

namespace albilande {
namespace {

void keepHired(Deck& deck, HiredCompany company) {
    deck.piles[company.card] = Pile::Hired;
    deck.hired.push_back(company);
}

void takeBackEffects(Battle& battle, CardId card) {
    for (Army* army : battle.armies()) {
        std::erase_if(army->contingents, [&](const Contingent& contingent) {
            return contingent.service == Service::Reinforcement && contingent.card == card;
        });
        for (Contingent& contingent : army->contingents)
            for (Unit& unit : contingent.units)
                if (unit.cause == card) {
                    unit.condition.reset();
                    unit.cause.reset();
                }
    }
}

} // namespace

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
    const Card& drawn = (*m_scenario)[card];
    army.toDraw.erase(army.toDraw.begin());
    CardUse use = drawn.company ? CardUse::Offered : CardUse::Played;
    if (!drawn.suits(battle.ground(*m_scenario))
        || (!drawn.isFor(drawer) && !drawn.isFor(army.side) && !drawn.isFor(army.leader)))
        use = CardUse::Unplayed;
    army.cards.push_back({card, drawer, use});
    m_deck.piles[card] = Pile::InBattle;
    log.facts.emplace_back(CardDrawn{drawer, card, use == CardUse::Unplayed});
    if (use != CardUse::Played) return;
    if (drawn.lasts != Lasts::Battle) {
        m_deck.piles[card] = Pile::InForce;
        m_deck.lasting.push_back({card, army.side, drawn.lastYearFrom(battle.year.value_or(1))});
    }
    playEffects(battle, army, army.cards.back(), log);
}

void BattleBook::answerOffer(Battle& battle, Army& army, bool hired, FactLog& log) {
    DrawnCard& offer = army.cards.back();
    offer.use = hired ? CardUse::Hired : CardUse::Declined;
    log.facts.emplace_back(OfferAnswered{army.side, offer.card, hired});
    if (!hired) return;
    undoFitting(battle);
    if (const auto eldest = crowdedOutBy(army.side, m_deck, m_game)) {
        offer.sentOff.push_back(*eldest);
        log.facts.emplace_back(CompanyLeft{eldest->side, eldest->card, offer.card});
        sendOff(eldest->card, &battle);
    }
    takeOn({offer.card, army.side}, army, battle);
    playEffects(battle, army, offer, log);
}

void BattleBook::playEffects(Battle& battle, Army& army, DrawnCard& drawn, FactLog& log) {
    undoFitting(battle);
    for (const Effect& effect : (*m_scenario)[drawn.card].effects) {
        Army& affected = effect.army == Whose::Own ? army : battle.enemyOf(army);
        if (effect.kind != EffectKind::Dismiss) {
            applyToUnits(*m_scenario, drawn.card, effect, affected, battle);
            continue;
        }
        // Companies leave only on the day that the card is drawn.
        for (int i = 0; i < effect.count && !drawn.isFromEarlier(); ++i) {
            const auto eldest = std::ranges::find(m_deck.hired, affected.side, &HiredCompany::side);
            if (eldest == m_deck.hired.end()) break;
            drawn.sentOff.push_back(*eldest);
            log.facts.emplace_back(CompanyLeft{eldest->side, eldest->card, drawn.card});
            sendOff(eldest->card, &battle);
        }
    }
}

void BattleBook::bringAlong(Battle& battle) {
    std::erase_if(m_deck.lasting, [&](const LastingCard& each) {
        const bool isOver = !each.holdsIn(battle.year.value_or(1));
        if (isOver) m_deck.piles[each.card] = Pile::Discards;
        return isOver;
    });
    for (Army* army : battle.armies()) {
        for (const HiredCompany& company : m_deck.hired)
            if (company.side == army->side) enlist(*army, company.card, battle);
        for (const LastingCard& each : m_deck.lasting)
            if (each.side == army->side
                && (*m_scenario)[each.card].suits(battle.ground(*m_scenario)))
                army->cards.push_back({each.card, each.side, CardUse::Due});
    }
}

void BattleBook::takeBack(Battle& battle, Army& army, const DrawnCard& drawn) {
    undoFitting(battle);
    takeBackEffects(battle, drawn.card);
    std::erase_if(m_deck.lasting, [&](const LastingCard& each) { return each.card == drawn.card; });
    if (drawn.use != CardUse::Hired || m_deck.piles[drawn.card] == Pile::Hired) sendOff(drawn.card);
    for (const HiredCompany& company : drawn.sentOff)
        if (company.card != drawn.card && m_deck.isAtLarge(company.card))
            takeOn(company, company.side == army.side ? army : battle.enemyOf(army), battle);
}

void BattleBook::takeOn(HiredCompany company, Army& army, const Battle& battle) {
    keepHired(m_deck, company);
    enlist(army, company.card, battle);
}

void BattleBook::hire(CardId company, FactionId side, FactLog& log) {
    keepHired(m_deck, {company, side});
    if (isPreparing()) proceed(log); // it may have been the last card in the deck
}

void BattleBook::enlist(Army& army, CardId company, const Battle& battle) const {
    addCompany(*m_scenario, company, *(*m_scenario)[company].company, Service::Hired, army, battle);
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
