#include "strategy/imagined_table.h"

#include "battle/muster.h"

#include <cmath>

namespace albilande {
namespace {

void takeIn(const War& war, const Army& from, std::size_t index, RealBattle& real) {
    const Scenario& scenario = war.scenario();
    ImaginedArmy& army = real.battle.armies[index];
    army.raise(from.side);
    real.battle.leaders[index] = from.leader;
    for (const Contingent& contingent : from.contingents) {
        for (const Unit& unit : contingent.units)
            army.add(contingent, unit, war.unitWithId(unit.id));
        if (!nextLine(scenario, contingent)) continue;
        const Muster& muster = scenario[contingent.faction].muster;
        const std::span list(contingent.service == Service::Full ? muster.full : muster.contingent);
        real.shortfalls.push_back({index, contingent.faction,
                                   list.subspan(std::min(list.size(), contingent.levies.size())),
                                   moraleOf(contingent.service), contingent.rerolls.value_or(0)});
    }
    for (const DrawnCard& drawn : from.cards) {
        if (drawn.use == CardUse::Offered)
            real.offers[index] = drawn.card;
        else if (drawn.use == CardUse::Due)
            real.due[index].push_back(drawn.card);
        else if (drawn.counts())
            army.edge += scenario[drawn.card].edge;
    }
    army.draws = static_cast<int>(from.toDraw.size());
    army.moreUnits = from.moreUnits.value_or(0);
    army.points = from.points;
}

} // namespace

std::vector<RealBattle> realBattlesOf(const War& war) {
    const State& state = war.machine().now.state;
    std::vector<RealBattle> all;
    for (const Clash& clash : state.clashes) {
        const Battle* battle = clash.isOpen() ? war.book().find(clash.number) : nullptr;
        if (!battle) continue;
        const bool turned = thingOf(battle->attacker.side) != clash.attackingSide;
        const ImaginedArmy empty(war.scenario());
        RealBattle real{.battle = {{empty, empty}, kNone, clash.number, turned},
                        .ordersGiven = state.orders.size()};
        real.battle.ground = battle->ground(war.scenario());
        if (battle->ready || battle->missionBy)
            real.battle.mission = &missionNamed(war.scenario(), battle->mission);
        takeIn(war, turned ? battle->defender : battle->attacker, 0, real);
        takeIn(war, turned ? battle->attacker : battle->defender, 1, real);
        all.push_back(std::move(real));
    }
    return all;
}

ImaginedTable::ImaginedTable(const War& war, const Assumptions& assumptions)
    : m_scenario(&war.scenario()),
      m_assumptions(&assumptions),
      m_firstDeck(war),
      m_deck(war),
      m_firstRests(war.scenario(), war.book(), war.turn()),
      m_rests(m_firstRests),
      m_missions(war.scenario(), war.book().game()),
      m_real(realBattlesOf(war)),
      m_battles{{{ImaginedArmy(war.scenario()), ImaginedArmy(war.scenario())}}} {}

int ImaginedTable::Calls::rerollsOf(int faction) const {
    int lines = 0;
    for (const TableOrder* order : rerolls)
        if (order->faction == faction)
            lines = limits::bounded(std::int64_t{lines} + std::max(0, order->number));
    return lines;
}

void ImaginedTable::takeOrder(const TableOrder& order, std::size_t army, ImaginedBattle& battle,
                              Calls& calls) {
    using enum rulebook::Do;
    ImaginedArmy& own = battle.armies[army];
    switch (order.what) {
    case DrawCard: ++own.draws; break;
    case FieldMore:
        own.moreUnits = limits::bounded(std::int64_t{own.moreUnits} + order.number);
        break;
    case FieldPoints: own.points = order.number; break;
    case MayReroll: calls.rerolls.push_back(&order); break;
    case SendTroops: calls.sent[army].insert(order.faction); break;
    case LeadAttack: battle.turned = army == 1; break;
    default: break;
    }
}

void ImaginedTable::begin(const Clash& clash, std::array<int, 2> sides,
                          ImaginedBattle& battle) const {
    battle.turned = false;
    battle.mission = nullptr;
    battle.ground =
        clash.field == kNone ? Terrain::Open : at(m_scenario->places, clash.field).terrain;
    battle.leaders = {static_cast<FactionId>(clash.attacker),
                      static_cast<FactionId>(clash.defender)};
    for (std::size_t army = 0; army < 2; ++army)
        battle.armies[army].raise(static_cast<FactionId>(sides[army]));
}

void ImaginedTable::carryOn(const RealBattle& real, ImaginedBattle& battle, QuickDice& dice) {
    battle = real.battle;
    for (const auto& [army, faction, lines, morale, rerolls] : real.shortfalls)
        battle.armies[army].muster(faction, lines, morale, rerolls, dice);
    for (std::size_t army = 0; army < 2; ++army) {
        for (const CardId card : real.due[army]) playEffects((*m_scenario)[card], battle, army, {});
        if (real.offers[army]) playCard(*real.offers[army], battle, army, {&battle, 1});
    }
}

void ImaginedTable::bringLastingCards(ImaginedBattle& battle) {
    for (const LastingCard& each : m_deck.lasting())
        for (std::size_t army = 0; army < 2; ++army)
            if (const Card& card = (*m_scenario)[each.card];
                each.side == battle.armies[army].side() && card.suits(battle.ground))
                playEffects(card, battle, army, {});
}

void ImaginedTable::playCards(std::span<ImaginedBattle> battles, QuickDice& dice) {
    for (ImaginedBattle& battle : battles)
        for (std::size_t army = 0; army < 2; ++army)
            for (int drawn = 0; drawn < battle.armies[army].draws; ++drawn)
                if (const std::optional<CardId> card = m_deck.draw(dice))
                    playCard(*card, battle, army, battles);
    m_deck.clearTable();
}

void ImaginedTable::playCard(CardId card, ImaginedBattle& battle, std::size_t army,
                             std::span<ImaginedBattle> battles) {
    const Card& drawn = (*m_scenario)[card];
    ImaginedArmy& own = battle.armies[army];
    if (!drawn.suits(battle.ground)
        || (!drawn.isFor(own.side()) && !drawn.isFor(battle.leaders[army]))) {
        m_deck.play(card);
        return;
    }
    if (drawn.company) {
        m_deck.hire(card, own.side());
        own.enlist(card);
    } else if (drawn.lasts == Lasts::Battle) {
        m_deck.play(card);
    } else {
        m_deck.keep({card, own.side(), drawn.lastYearFrom(m_year)});
    }
    playEffects(drawn, battle, army, battles);
}

void ImaginedTable::playEffects(const Card& card, ImaginedBattle& battle, std::size_t army,
                                std::span<ImaginedBattle> battles) {
    ImaginedArmy& own = battle.armies[army];
    own.edge += card.edge;
    for (const Effect& effect : card.effects) {
        ImaginedArmy& affected = effect.army == Whose::Own ? own : battle.armies[1 - army];
        if (effect.kind != EffectKind::Dismiss) {
            affected.suffer(effect);
            continue;
        }
        for (int sent = 0; sent < effect.count && !battles.empty(); ++sent) {
            const std::optional<CardId> company = m_deck.dismiss(affected.side());
            if (!company) break;
            for (ImaginedBattle& each : battles)
                for (ImaginedArmy& employer : each.armies) employer.sendOff(*company);
        }
    }
}

std::pair<bool, Grade> ImaginedTable::resultOf(const ImaginedBattle& battle, const Clash& clash,
                                               QuickDice& dice) {
    const int roll = dice.face(100);
    if (m_assumptions->odds != OddsFrom::Strength)
        return {dice.share() < m_assumptions->chanceOf(static_cast<FactionId>(clash.attackingSide),
                                                       static_cast<FactionId>(clash.defendingSide)),
                gradeOfDice(roll, 1)};
    const double ground = groundAdvantage(battle.ground, clash.byFleet);
    const double chance = chanceOfWinning(battle.armies[battle.turned ? 1 : 0].strength(),
                                          battle.armies[battle.turned ? 0 : 1].strength() * ground);
    const int needs = 101
                      - m_missions.percentOf(battle.mission, battle.ground, clash.byFleet,
                                             static_cast<int>(std::lround(100 * chance)));
    return {(roll >= needs) != battle.turned, gradeOfDice(roll, needs)};
}

} // namespace albilande
