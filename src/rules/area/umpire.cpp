#include "rules/area/umpire.h"

#include "core/error.h"
#include "core/say.h"
#include "rules/area/turn.h"

namespace albilande::area {
namespace {

using WholeWar = War<PlaceSet>;

bool isOpen(const Clash& clash) {
    return clash.progress != Progress::Settled;
}

bool isContested(const WholeWar& war, PlaceId place) {
    return std::ranges::any_of(
        war.clashes, [&](const Clash& clash) { return isOpen(clash) && clash.place == place; });
}

void recountTerritory(WholeWar& war) {
    war.chartReach();
    war.territory = {};
    for (const FactionId shire : war.order) war.territory[war.shire(shire).side] |= war.held(shire);
}

void handOver(WholeWar& war, PlaceId place, FactionId taker) {
    war.held(war.holderOf(place)).erase(place);
    war.held(taker).insert(place);
    recountTerritory(war);
}

/// Drops a question that no longer makes sense, and judges afresh whether the war is over. A fall
/// waits for the next battle or the turn's end, so that a map can be set one region at a time.
void reconsider(WholeWar& war, FactLog& log) {
    if (!canBeAsked(war)) war.topic.reset();
    if (war.outcome) {
        const Ending ending = std::exchange(war.outcome, std::nullopt)->ending;
        log.facts.emplace_back(WarResumed{war.turn});
        if (ending == Ending::Umpire && !endIfConquered(war, log))
            endWar(war, ending, leadOf(war), log);
    }
    if (!war.outcome && !endIfConquered(war, log)) proceed(war, log);
}

Side sideNamed(const Scenario& scenario, const WholeWar& war, FactionId side) {
    return verdictFor(scenario, side, war.mainShire(0), war.mainShire(1)) == Verdict::AttackerWon
               ? 0
               : 1;
}

void setHolder(const Scenario& scenario, WholeWar& war, PlaceId place, FactionId holder) {
    if (isContested(war, place))
        throw Error(
            Say::tr("%1 is being fought over; record that battle first", scenario[place].name));
    if (!war.fights(holder) && !war.neutrals.contains(holder))
        throw Error(Say::tr("%1 has fallen and can hold nothing; change its standing first",
                            scenario[holder].name));
    handOver(war, place, holder);
}

void leaveOrder(WholeWar& war, FactionId shire) {
    const auto before = std::exchange(war.order, {});
    const std::size_t done = war.attackersDone;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i] != shire)
            war.order.push_back(before[i]);
        else if (i < done)
            --war.attackersDone;
    }
}

void setStanding(const Scenario& scenario, WholeWar& war, const Ruling& ruling) {
    const FactionId shire = *ruling.faction;
    if (scenario[shire].rank == Rank::Main || ruling.standing == Standing::Main)
        throw Error(
            Say::tr("the two main shires are fixed; only a minor shire's standing can change"));
    for (const Clash& clash : war.clashes)
        if (isOpen(clash)
            && (clash.attackers.contains(shire) || war.held(shire).contains(clash.place)))
            throw Error(Say::tr("%1 is fighting at %2; record that battle first",
                                scenario[shire].name, scenario[clash.place].name));
    war.yetToRoll.erase(shire);
    if (ruling.standing == Standing::Neutral) {
        leaveOrder(war, shire);
        war.neutrals.insert(shire);
        war.shire(shire) = {};
    } else {
        const Side side = sideNamed(scenario, war, *ruling.side);
        if (war.neutrals.contains(shire)) war.order.push_back(shire);
        war.neutrals.erase(shire);
        war.shire(shire) = {*ruling.standing, side, war.turn};
        if (!war.fights(shire)) war.held(war.mainShire(side)) |= std::exchange(war.held(shire), {});
    }
    recountTerritory(war);
}

void refuseIfOver(const WholeWar& war) {
    if (war.outcome) throw Error(Say::tr("the war is over; extend it first"));
}

void setTurn(const Scenario& scenario, WholeWar& war, int turn, FactLog& log) {
    refuseIfOver(war);
    if (std::ranges::any_of(war.clashes, isOpen))
        throw Error(Say::tr("a battle has been begun this turn; record it first"));
    const Rules& rules = war.nextRules;
    if (turn < 1 || turn > rules.lastTurn())
        throw Error(Say::tr("the turn must be from 1 to %1", rules.lastTurn()));
    startTurnAfresh(war);
    if (turn <= war.turn) {
        war.turn = turn;
        war.date = {scenario.calendar.firstYear + (turn - 1) / rules.turnsPerYear,
                    (turn - 1) % rules.turnsPerYear + 1, rules.turnsPerYear};
        log.facts.emplace_back(TurnBegan{war.turn, war.date});
    }
    while (war.turn < turn) endTurn(war, log);
    proceed(war, log);
}

/// Clears the way for a forced attack. Another shire's roll is asked for again afterwards.
void setQuestionAside(WholeWar& war, FactionId attacker) {
    const bool itsOwn =
        war.actor == attacker && (war.topic == Topic::Attack || war.topic == Topic::Target);
    if (war.topic == Topic::Join)
        war.yetToRoll.insert(war.actor);
    else if (!itsOwn && war.topic == Topic::Attack && war.stage == Stage::Attacks)
        --war.attackersDone;
    else if (!itsOwn)
        throw Error(Say::tr("answer the question in hand first; an attack can be forced before any "
                            "roll to attack or to join"));
}

void forceAttack(const Scenario& scenario, WholeWar& war, FactionId shire, PlaceId target,
                 FactLog& log) {
    refuseIfOver(war);
    if (!war.fights(shire))
        throw Error(
            Say::tr("%1 is not in the war; change its standing first", scenario[shire].name));
    if (!war.territory[enemyOf(war.shire(shire).side)].contains(target))
        throw Error(Say::tr("%1 is not held by an enemy of %2", scenario[target].name,
                            scenario[shire].name));
    if (war.clashes.size() >= limits::kFactions)
        throw Error(Say::tr("this turn is at the limit of %1 attacks", limits::kFactions));
    setQuestionAside(war, shire);
    war.actor = shire;
    answerTarget(war, target, log);
}

void skip(WholeWar& war, FactLog& log) {
    refuseIfOver(war);
    if (war.topic != Topic::Attack && war.topic != Topic::Target && war.topic != Topic::Join)
        throw Error(Say::tr("only an attack or a roll to join can be skipped"));
    takeQuestion(war);
    proceed(war, log);
}

void extend(WholeWar& war, int years, FactLog& log) {
    if (years < 0) throw Error(Say::tr("a war is extended by no years or more"));
    war.nextRules =
        withValues(war.nextRules, {{"years", std::to_string(war.nextRules.years + years)}});
    if (!war.outcome) return;
    if (war.outcome->ending == Ending::Conquest)
        throw Error(Say::tr("a main shire holds no region; give it one, and the war goes on"));
    war.outcome.reset();
    log.facts.emplace_back(WarResumed{war.turn});
    proceed(war, log);
}

} // namespace

void rule(const Scenario& scenario, WholeWar& war, const Ruling& ruling, FactLog& log) {
    Ruling told = ruling;
    if (ruling.decree == Decree::Skip) told.faction = war.actor;
    log.facts.emplace_back(told);
    switch (ruling.decree) {
    case Decree::Holder:
        setHolder(scenario, war, *ruling.place, *ruling.faction);
        reconsider(war, log);
        break;
    case Decree::Standing:
        setStanding(scenario, war, ruling);
        reconsider(war, log);
        break;
    case Decree::Turn: setTurn(scenario, war, *ruling.number, log); break;
    case Decree::Attack: forceAttack(scenario, war, *ruling.faction, *ruling.place, log); break;
    case Decree::Skip: skip(war, log); break;
    case Decree::Extend: extend(war, *ruling.number, log); break;
    case Decree::End:
        refuseIfOver(war);
        endWar(war, Ending::Umpire, leadOf(war), log);
        break;
    default: throw Error(Say::tr("that ruling is not for an area campaign"));
    }
}

void correct(WholeWar& war, const ResultCorrected& correction, FactLog& log) {
    const bool won = correction.verdict == Verdict::AttackerWon;
    Clash* clash = std::ranges::find(war.clashes, correction.battle, &Clash::battle);
    // In a simultaneous turn, the map does not change until the last result is in.
    if (clash != war.clashes.end() && war.rules.order == Order::Simultaneous
        && war.topic == Topic::Result) {
        clash->progress = won ? Progress::Won : Progress::Settled;
        return;
    }
    const PlaceId place = correction.place;
    if (correction.foughtOverSince || isContested(war, place)
        || won == (correction.was == Verdict::AttackerWon))
        return;
    FactionId taker = won ? correction.attacker : correction.defender;
    if (!war.fights(taker)) taker = correction.winningSide.value_or(correction.defendingSide);
    if (won) taker = takerOf(war, Clash{place, taker});
    if (taker == war.holderOf(place)) return;
    log.facts.emplace_back(RegionTaken{place, war.holderOf(place), taker});
    handOver(war, place, taker);
    reconsider(war, log);
}

} // namespace albilande::area
