#pragma once

#include "rules/area/attacks.h"

// Step 2 of a turn: each neutral rolls to join the war, and then for its side.
namespace albilande::area {

/// A side roll of this or less joins the first main shire.
inline constexpr int kJoinsFirstSide = 5;

template <class Set>
int joinBonus(const War<Set>& war, auto&& noteBattle) {
    int battles = 0;
    for (const Clash& clash : war.clashes) {
        if (!war.map->border[war.actor].contains(clash.place)) continue;
        noteBattle(clash.place);
        ++battles;
        if (war.rules.joinBonus == JoinBonus::Once) break;
    }
    return battles;
}

template <class Set>
Roll joinRoll(const War<Set>& war) {
    Roll roll{.dice = kD10, .needs = war.rules.joinOn};
    Modifier bonus{.reason = Reason::BattleOnBorder};
    bonus.amount = joinBonus(war, [&](PlaceId place) { bonus.places.push_back(place); });
    if (bonus.amount > 0) roll.modifiers.push_back(bonus);
    return roll;
}

template <class Set>
void onJoinRoll(War<Set>& war, int face, auto& sink) {
    sink.report([&] { return JoinRolled{war.actor, {joinRoll(war), {face}}}; });
    if (face + joinBonus(war, [](PlaceId) {}) >= war.rules.joinOn) war.ask(Topic::Side, war.actor);
}

/// The regions on the joining shire's border that draw it towards a side.
template <class Set>
Set swayTowards(const War<Set>& war, Side side) {
    return war.map->border[war.actor]
           & (war.rules.sway == Sway::Main ? war.held(war.mainShire(side)) : war.territory[side]);
}

template <class Set>
Roll sideRoll(const War<Set>& war) {
    Roll roll{kD10};
    for (const Side side : {Side{0}, Side{1}})
        if (const Set regions = swayTowards(war, side); !regions.empty())
            roll.modifiers.push_back({side == 0 ? -regions.size() : regions.size(),
                                      Reason::HeldOnBorder, regions.toVector(),
                                      war.mainShire(side)});
    return roll;
}

template <class Set>
void onSideRoll(War<Set>& war, int face, auto& sink) {
    const FactionId shire = war.actor;
    const int total = face - swayTowards(war, 0).size() + swayTowards(war, 1).size();
    const Side side = total <= kJoinsFirstSide ? 0 : 1;
    sink.report([&] { return SideRolled{shire, war.mainShire(side), {sideRoll(war), {face}}}; });
    war.shire(shire) = {Standing::Ally, side, war.turn};
    war.territory[side] |= war.held(shire);
    war.neutrals.erase(shire);
    war.order.push_back(shire);
    ++war.joins;
    if (war.rules.order == Order::Simultaneous) askToAttack(war, shire, sink);
}

} // namespace albilande::area
