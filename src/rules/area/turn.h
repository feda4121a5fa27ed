#pragma once

#include "rules/area/conquest.h"
#include "rules/area/joining.h"

// The order of play. Each of the functions at the end takes an answer and runs on to the next
// question, or to the end of the war.
namespace albilande::area {

template <class Set>
std::vector<Score> scoresOf(const War<Set>& war) {
    return {{war.mainShire(0), war.territory[0].size()},
            {war.mainShire(1), war.territory[1].size()}};
}

template <class Set>
void startTurnAfresh(War<Set>& war) {
    war.rules = war.nextRules;
    if (std::exchange(war.map, war.nextMap) != war.nextMap) war.chartReach();
    war.stage = Stage::Attacks;
    war.turnUnderWay = false;
    war.attackersDone = 0;
    war.yetToRoll = war.neutrals;
    war.joins = 0;
    war.clashes.clear();
    war.topic.reset();
}

template <class Set>
int leadOf(const War<Set>& war) {
    return war.territory[0].size() - war.territory[1].size();
}

/// `lead` is how far the first side is ahead.
template <class Set>
void endWar(War<Set>& war, Ending ending, int lead, auto& sink) {
    war.outcome = Outcome{std::nullopt, ending};
    if (lead != 0) war.outcome->winner = war.mainShire(lead > 0 ? 0 : 1);
    sink.report([&] { return TurnEnded{war.turn, scoresOf(war)}; });
    sink.report([&] { return WarEnded{*war.outcome, scoresOf(war)}; });
}

template <class Set>
void endTurn(War<Set>& war, auto& sink) {
    if (war.turn >= war.nextRules.lastTurn()) {
        endWar(war, Ending::LastTurn, leadOf(war), sink);
        return;
    }
    sink.report([&] { return TurnEnded{war.turn, scoresOf(war)}; });
    startTurnAfresh(war);
    ++war.turn;
    war.date = war.date.next(war.rules.turnsPerYear);
    sink.report([&] { return TurnBegan{war.turn, war.date}; });
}

template <class Set>
bool endIfConquered(War<Set>& war, auto& sink) {
    const bool firstStands = !war.held(war.mainShire(0)).empty();
    const bool secondStands = !war.held(war.mainShire(1)).empty();
    if (firstStands && secondStands) return false;
    endWar(war, Ending::Conquest, int{firstStands} - int{secondStands}, sink);
    return true;
}

/// Calls the battles that are due, and changes the map once the last result is in.
template <class Set>
void fightBattles(War<Set>& war, auto& sink) {
    const bool due = war.rules.order == Order::Sequential || war.stage == Stage::Battles;
    for (Clash& clash : war.clashes) {
        if (due && clash.progress == Progress::Picked) callBattle(war, clash);
        if (clash.progress == Progress::Waiting) war.topic = Topic::Result;
    }
    if (war.topic) return;
    for (Clash& clash : war.clashes)
        if (clash.progress == Progress::Won) capture(war, clash, sink);
    if (endIfConquered(war, sink)) return;
    if (const auto fallen = nextToFall(war)) war.ask(Topic::Vassal, *fallen);
}

template <class Set>
void callNextShire(War<Set>& war, auto& sink) {
    switch (war.stage) {
    case Stage::Attacks:
        if (war.attackersDone == war.order.size())
            war.stage = Stage::Joining;
        else if (const FactionId shire = war.order[war.attackersDone++]; war.fights(shire))
            askToAttack(war, shire, sink);
        break;
    case Stage::Joining:
        if (war.yetToRoll.empty() || war.joins >= war.rules.joinsPerTurn) {
            war.stage = Stage::Battles;
            fightBattles(war, sink);
        } else {
            war.ask(Topic::Join, *war.yetToRoll.begin());
            war.yetToRoll.erase(war.actor);
        }
        break;
    case Stage::Battles: endTurn(war, sink); break;
    }
}

template <class Set>
void proceed(War<Set>& war, auto& sink) {
    while (!war.topic && !war.outcome) callNextShire(war, sink);
}

/// Whether the question in hand makes sense as things stand.
template <class Set>
bool canBeAsked(const War<Set>& war) {
    if (!war.topic) return war.outcome.has_value();
    switch (*war.topic) {
    case Topic::Attack:
    case Topic::Target: return war.fights(war.actor) && !targetsOf(war, war.actor).empty();
    case Topic::Join:
    case Topic::Side: return war.neutrals.contains(war.actor) && !war.yetToRoll.contains(war.actor);
    case Topic::Vassal: return war.shire(war.actor).standing == Standing::Ally;
    case Topic::Result:
        return std::ranges::count(war.clashes, Progress::Waiting, &Clash::progress) > 0;
    default: return false;
    }
}

/// Clears the question that is being answered, and says what it was.
template <class Set>
Topic takeQuestion(War<Set>& war) {
    war.turnUnderWay = true;
    return *std::exchange(war.topic, std::nullopt);
}

template <class Set>
Roll currentRoll(const War<Set>& war) {
    switch (*war.topic) {
    case Topic::Attack: return attackRoll(war);
    case Topic::Join: return joinRoll(war);
    case Topic::Side: return sideRoll(war);
    default: return vassalRoll(war);
    }
}

template <class Set>
void beginWar(War<Set>& war, auto& sink) {
    startTurnAfresh(war);
    sink.report([&] { return TurnBegan{war.turn, war.date}; });
    proceed(war, sink);
}

template <class Set>
void answerRoll(War<Set>& war, int face, auto& sink) {
    switch (takeQuestion(war)) {
    case Topic::Attack: onAttackRoll(war, face, sink); break;
    case Topic::Join: onJoinRoll(war, face, sink); break;
    case Topic::Side: onSideRoll(war, face, sink); break;
    default:
        onVassalRoll(war, face, sink);
        fightBattles(war, sink); // another shire may have fallen with it
    }
    proceed(war, sink);
}

/// With no target, the shire stays at home.
template <class Set>
void answerTarget(War<Set>& war, std::optional<PlaceId> target, auto& sink) {
    takeQuestion(war);
    if (target) {
        onTarget(war, *target, sink);
        fightBattles(war, sink);
    } else {
        sink.report([&] { return StayedHome{war.actor}; });
    }
    proceed(war, sink);
}

template <class Set>
void answerResult(War<Set>& war, int battle, Verdict verdict, auto& sink) {
    takeQuestion(war);
    onResult(war, battle, verdict);
    fightBattles(war, sink);
    proceed(war, sink);
}

/// Counts from the next turn, or at once if nothing has been answered in this one.
template <class Set>
void changeRules(War<Set>& war, const Rules& rules, const Geography<Set>& map, auto& sink) {
    war.nextRules = rules;
    war.nextMap = &map;
    if (war.turnUnderWay) return;
    startTurnAfresh(war);
    war.date.seasons = rules.turnsPerYear;
    proceed(war, sink);
}

} // namespace albilande::area
