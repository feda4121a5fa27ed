#pragma once

#include "rules/area/war.h"

// Step 1 of a turn: each shire in the war rolls to attack, and picks its target.
namespace albilande::area {

template <class Set>
const Set& basesOf(const War<Set>& war, FactionId shire) {
    return war.rules.attackFrom == AttackFrom::Own ? war.held(shire)
                                                   : war.territory[war.shire(shire).side];
}

template <class Set>
Set targetsOf(const War<Set>& war, FactionId shire) {
    const Side side = war.shire(shire).side;
    Set inReach = war.inReach[indexOf(shire)];
    if (war.rules.attackFrom == AttackFrom::Side)
        for (const FactionId other : war.order)
            if (war.shire(other).side == side) inReach |= war.inReach[indexOf(other)];
    return inReach & war.territory[enemyOf(side)];
}

/// By land if it can be, and otherwise the shortest voyage.
template <class Set>
Approach approachTo(const War<Set>& war, FactionId shire, PlaceId target) {
    const Set& bases = basesOf(war, shire);
    if (const Set bordering = war.map->neighbours[target] & bases; !bordering.empty())
        return {{*bordering.begin(), target}};

    if ((war.map->reach[target] & bases).empty()) { // only the umpire can order this
        const Set& friendly = bases.empty() ? war.territory[war.shire(shire).side] : bases;
        return {{friendly.empty() ? target : *friendly.begin(), target}};
    }

    std::vector<Set> withinSteps(1); // of the target
    withinSteps[0].insert(target);
    while ((withinSteps.back() & bases).empty())
        withinSteps.push_back(withinSteps.back()
                              | Geography<Set>::around(war.map->shore, withinSteps.back()));
    Approach voyage{{}, true};
    for (Set next = bases; !withinSteps.empty(); withinSteps.pop_back()) {
        const Set nearer = next & withinSteps.back();
        voyage.route.push_back(*nearer.begin());
        next = war.map->shore[voyage.route.back()];
    }
    return voyage;
}

template <class Set>
Roll attackRoll(const War<Set>& war) {
    return {.dice = kD10, .needs = war.rules.attackOn};
}

/// With no target there is no roll.
template <class Set>
void askToAttack(War<Set>& war, FactionId shire, auto& sink) {
    if (targetsOf(war, shire).empty())
        sink.report([&] { return NoTarget{shire}; });
    else
        war.ask(Topic::Attack, shire);
}

template <class Set>
void onAttackRoll(War<Set>& war, int face, auto& sink) {
    sink.report([&] { return AttackRolled{war.actor, {attackRoll(war), {face}}}; });
    if (face >= war.rules.attackOn) war.ask(Topic::Target, war.actor);
}

/// Picks of one region in a simultaneous turn make one battle.
template <class Set>
void onTarget(War<Set>& war, PlaceId target, auto& sink) {
    sink.report([&] {
        return TargetPicked{{war.actor, approachTo(war, war.actor, target)}, war.holderOf(target)};
    });
    Clash* clash = std::ranges::find_if(war.clashes, [&](const Clash& each) {
        return each.place == target && each.progress == Progress::Picked;
    });
    if (clash == war.clashes.end()) war.clashes.push_back({target, war.actor});
    clash->attackers.insert(war.actor);
}

} // namespace albilande::area
