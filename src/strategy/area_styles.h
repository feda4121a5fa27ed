#pragma once

#include "core/mind.h"
#include "rules/area/attacks.h"
#include "strategy/quick_dice.h"

// How each style picks a target. Every motive lures it towards a set of regions, and it takes the
// region with the most pull, give or take a whim.

namespace albilande::area {

/// How much a style cares for each motive.
struct Temper {
    double whim = 0;
    double winBack = 0;  ///< its own home regions
    double rescue = 0;   ///< a friend's, the more as it nears its fall
    double topple = 0;   ///< an enemy ally's home, the more as it nears its fall
    double wearDown = 0; ///< whatever the enemy's main shire holds
    double conquer = 0;  ///< the same, the more as it nears its end
    double disarm = 0;   ///< an enemy ally's regions, the more as they dwindle
    double punish = 0;   ///< those of a shire that holds its home
    double shelter = 0;  ///< for each enemy that could not strike back
    double weakFoe = 0;
    double daring = 0;  ///< by sea
    double impress = 0; ///< on a neutral's border, for each step of sway
    double hasten = 0;  ///< the same, for each step that the neutral already leans its way
};

inline Temper temperOf(PlayStyle style) {
    switch (style) {
    case PlayStyle::Cautious:
        return {.whim = 0.8, .winBack = 1, .rescue = 1, .shelter = 1, .weakFoe = 1, .daring = -2};
    case PlayStyle::Bold:
        return {.whim = 1.2,
                .topple = 0.5,
                .wearDown = 1,
                .conquer = 2,
                .shelter = -0.3,
                .daring = 1.5};
    case PlayStyle::Vengeful:
        return {.whim = 0.8, .winBack = 3, .rescue = 1, .topple = 0.5, .punish = 1.5};
    default:
        return {.whim = 0.4,
                .rescue = 7,
                .topple = 14,
                .conquer = 8,
                .disarm = 12,
                .impress = 13,
                .hasten = 1.4};
    }
}

template <class Set>
void lureTowardsShire(const War<Set>& war, const Temper& temper, FactionId shire,
                      const auto& lure) {
    if (war.held(shire).empty()) return; // it will never attack again, so its fall hardly matters
    const Side ours = war.shire(war.actor).side;
    const Set& home = war.map->home[shire];
    const bool isMain = war.shire(shire).standing == Standing::Main;
    if (war.shire(shire).side == ours) {
        if (!isMain)
            lure(home, temper.rescue / std::max(1, (home - war.territory[enemyOf(ours)]).size()),
                 shire == war.actor ? Motive::WinBack : Motive::Rescue, shire);
        return;
    }
    const Set& held = war.held(shire);
    const int holdings = held.size();
    if (isMain) {
        lure(held, temper.wearDown + temper.conquer / holdings,
             holdings == 1 ? Motive::LastRegion : Motive::WearDown, shire);
    } else {
        const int homeLeft = std::max(1, (home - war.territory[ours]).size());
        lure(home, temper.topple / homeLeft, homeLeft == 1 ? Motive::LastHome : Motive::Topple,
             shire);
        lure(held, temper.disarm / holdings, Motive::Disarm, shire);
        if (held.size() < war.held(war.mainShire(enemyOf(ours))).size())
            lure(held, temper.weakFoe, Motive::WeakFoe, shire);
    }
    if (!(held & war.map->home[war.actor]).empty())
        lure(held, temper.punish, Motive::Punish, shire);
    lure(war.territory[enemyOf(ours)] - held - war.inReach[indexOf(shire)], temper.shelter,
         Motive::Shelter, shire);
}

/// Calls `lure(regions, pull, motive, shire)` for each thing that the attacker might care about.
template <class Set>
void forEachLure(const War<Set>& war, const Temper& temper, const auto& lure) {
    const Side ours = war.shire(war.actor).side;
    const Set& theirs = war.territory[enemyOf(ours)];
    lure(war.map->home[war.actor], temper.winBack, Motive::WinBack, war.actor);
    for (const FactionId shire : war.order)
        if (war.fights(shire)) lureTowardsShire(war, temper, shire, lure);
    if (temper.daring != 0)
        lure(theirs - Geography<Set>::around(war.map->neighbours, basesOf(war, war.actor)),
             temper.daring, Motive::Daring, war.actor);

    const bool allCount = war.rules.sway == Sway::Side;
    for (const FactionId neutral : war.neutrals) {
        const Set& border = war.map->border[neutral];
        const int lean = (border & war.held(war.mainShire(ours))).size()
                         - (border & war.held(war.mainShire(enemyOf(ours)))).size();
        lure(border, temper.hasten * lean, Motive::Impress, neutral);
        if (allCount || war.actor == war.mainShire(ours))
            lure(border, temper.impress, Motive::Impress, neutral);
        lure(border & (allCount ? theirs : war.held(war.mainShire(enemyOf(ours)))), temper.impress,
             Motive::Impress, neutral);
    }
}

/// None to stay at home.
template <class Set>
std::optional<PlaceId> chooseTarget(const War<Set>& war, PlayStyle style, QuickDice& dice) {
    const Set targets = targetsOf(war, war.actor);
    if (style == PlayStyle::Random) return targets.nth(dice.below(targets.size()));

    const Temper temper = temperOf(style);
    if (temper.daring < 0
        && (targets & Geography<Set>::around(war.map->neighbours, basesOf(war, war.actor))).empty()
        && dice.below(2) == 0)
        return std::nullopt;
    std::array<double, Set::kCapacity> pull; // only the targets' are used
    for (const PlaceId place : targets) pull[indexOf(place)] = temper.whim * dice.share();
    forEachLure(war, temper, [&](const Set& places, double amount, Motive, FactionId) {
        if (amount != 0)
            for (const PlaceId place : places& targets) pull[indexOf(place)] += amount;
    });
    PlaceId best = *targets.begin();
    for (const PlaceId place : targets)
        if (pull[indexOf(place)] > pull[indexOf(best)]) best = place;
    return best;
}

/// The lure that pulled hardest towards the target, of those that did not pull towards them all.
template <class Set>
Reasoning reasonFor(const War<Set>& war, PlayStyle style, std::optional<PlaceId> target) {
    const Set targets = targetsOf(war, war.actor);
    if (!target) return {style, Motive::DistrustsSea};
    if (targets.size() == 1) return {style, Motive::OnlyChoice};
    Reasoning why{style, Motive::Whim};
    double hardest = 0;
    if (style != PlayStyle::Random)
        forEachLure(war, temperOf(style),
                    [&](const Set& places, double amount, Motive motive, FactionId shire) {
                        if (amount <= hardest || !places.contains(*target)
                            || (targets - places).empty())
                            return;
                        hardest = amount;
                        why = {style, motive, shire};
                    });
    return why;
}

} // namespace albilande::area
