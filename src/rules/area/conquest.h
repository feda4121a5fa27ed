#pragma once

#include "rules/area/war.h"

// What comes of battles: regions change hands, and minor shires fall.
namespace albilande::area {

template <class Set>
void callBattle(War<Set>& war, Clash& clash) {
    clash.progress = Progress::Waiting;
    clash.battle = ++war.battlesCalled;
}

template <class Set>
void onResult(War<Set>& war, int battle, Verdict verdict) {
    Clash& clash = *std::ranges::find(war.clashes, battle, &Clash::battle);
    if (verdict == Verdict::Drawn && war.rules.drawnBattle == DrawnBattle::Refight)
        callBattle(war, clash);
    else
        clash.progress = verdict == Verdict::AttackerWon ? Progress::Won : Progress::Settled;
}

template <class Set>
FactionId takerOf(const War<Set>& war, const Clash& clash) {
    if (war.rules.liberate)
        for (const FactionId shire : war.order)
            if (war.map->home[shire].contains(clash.place) && war.fights(shire)
                && war.shire(shire).side == war.shire(clash.first).side)
                return shire;
    return clash.first;
}

template <class Set>
void capture(War<Set>& war, Clash& clash, auto& sink) {
    const FactionId loser = war.holderOf(clash.place);
    const FactionId taker = takerOf(war, clash);
    sink.report([&] { return RegionTaken{clash.place, loser, taker}; });
    war.transfer(clash.place, loser, taker);
    war.territory[war.shire(loser).side].erase(clash.place);

    war.territory[war.shire(taker).side].insert(clash.place);
    clash.progress = Progress::Settled;
}

/// The first ally, in the scenario's order, all of whose home regions the enemy holds.
template <class Set>
std::optional<FactionId> nextToFall(const War<Set>& war) {
    std::optional<FactionId> first;
    for (const FactionId id : war.order) {
        const Shire& shire = war.shire(id);
        if (shire.standing == Standing::Ally && (!first || id < *first)
            && (war.map->home[id] - war.territory[enemyOf(shire.side)]).empty())
            first = id;
    }
    return first;
}

template <class Set>
Roll vassalRoll(const War<Set>& war) {
    return {.dice = kD10, .needs = war.rules.vassalOn};
}

template <class Set>
void onVassalRoll(War<Set>& war, int face, auto& sink) {
    const FactionId fallen = war.actor;
    const Side side = war.shire(fallen).side;
    const FactionId heir = war.mainShire(side);
    sink.report([&] {
        return ShireFell{fallen,
                         war.mainShire(enemyOf(side)),
                         {vassalRoll(war), {face}},
                         heir,
                         war.held(fallen).toVector()};
    });
    war.shire(fallen) = face >= war.rules.vassalOn
                            ? Shire{Standing::Vassal, enemyOf(side), war.turn}
                            : Shire{Standing::Out, side, war.turn};
    war.held(heir) |= std::exchange(war.held(fallen), {});
    war.inReach[indexOf(heir)] |= std::exchange(war.inReach[indexOf(fallen)], {});
}

} // namespace albilande::area
