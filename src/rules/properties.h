#pragma once

#include "rules/situation.h"

// The built-in properties and marks.
namespace albilande {

template <class G>
G attackingArmiesOf(const Situation<G>& now, const Clash& clash) {
    G armies;
    if (clash.attackingArmies.none()) return armies;
    for (std::size_t army = 0; army < now.state.world.armies.size(); ++army)
        if (clash.attackingArmies[army]) armies.insert(static_cast<int>(army));
    return armies;
}

template <class G>
G propertyOfBattle(const Situation<G>& now, auto property, const Clash& clash) {
    using enum rulebook::Property;
    const auto armyIf = [&](Verdict attacking, Verdict defending) {
        if (clash.verdict == attacking) return attackingArmiesOf(now, clash);
        return G::of(clash.verdict == defending ? clash.defendingArmy : kNone);
    };
    switch (property) {
    case Attacker: return G::of(clash.attacker);
    case Defender: return G::of(clash.defender);
    case Winner: return G::of(Clash::winnerOf(clash.verdict, clash.attacker, clash.defender));
    case Loser: return G::of(Clash::winnerOf(clash.verdict, clash.defender, clash.attacker));
    case OldWinner: return G::of(Clash::winnerOf(clash.oldVerdict, clash.attacker, clash.defender));
    case AttackingArmy: return attackingArmiesOf(now, clash);
    case DefendingArmy: return G::of(clash.defendingArmy);
    case WinningArmy: return armyIf(Verdict::AttackerWon, Verdict::DefenderWon);
    case LosingArmy: return armyIf(Verdict::DefenderWon, Verdict::AttackerWon);
    case Field: return G::of(clash.field);
    case Origin: return G::of(clash.origin);
    case AttackingSide: return G::of(clash.attackingSide);
    case DefendingSide: return G::of(clash.defendingSide);
    default: break;
    }
    G attackers;
    for (const int faction : clash.attackers) attackers.insert(faction);
    return attackers;
}

/// The union over the things.
template <class G>
G propertyOf(const Situation<G>& now, auto property, const G& things) {
    using enum rulebook::Property;
    const World& world = now.state.world;
    const Chart<G>& chart = *now.chart;
    G found;
    const auto each = [&](const auto& of) {
        for (const int thing : things) {
            if constexpr (!std::same_as<std::remove_cvref_t<decltype(of(thing))>, int>)
                found |= of(thing);
            else if constexpr (G::kIsSmall)
                found |= G::of(of(thing));
            else if (const int one = of(thing); one != kNone)
                found.insert(one);
        }
        return found;
    };
    const auto bySide = [&](const auto& of) {
        for (const int faction : things)
            if (const int side = world.factions[faction].side; side != kNone) found |= of(side);
        return found;
    };
    switch (property) {
    case Side: return each([&](int faction) { return world.factions[faction].side; });
    case Allies: return bySide([&](int side) -> const G& { return now.fightingFor[side]; });
    case Enemies: return bySide([&](int side) { return now.fighting - now.fightingFor[side]; });
    case Places: return each([&](int faction) -> const G& { return now.held[faction]; });
    case Homes: return each([&](int faction) -> const G& { return chart.homes[faction]; });
    case Armies:
        return each([&](int faction) -> const G& { return chart.armies[faction]; }) & now.armies;
    case Holder: return each([&](int place) { return world.holders[place]; });
    case Home: return each([&](int place) { return chart.homeOf[place]; });
    case Neighbours: return chart.around(things);
    case ArmiesThere: return each([&](int place) -> const G& { return now.armiesAt[place]; });
    case Next:
        return each(
            [&](int place) { return place + 1 < std::ssize(world.holders) ? place + 1 : kNone; });
    case Previous: return each([&](int place) { return place - 1; });
    case Faction: return each([&](int army) { return chart.factionOf[army]; });
    case Place: return each([&](int army) { return world.armies[army].place; });
    case Units: return each([&](int army) -> const G& { return now.unitsOf[army]; }) & now.units;
    case Army: return each([&](int unit) { return world.units[unit].army; });
    default:
        return each(
            [&](int clash) { return propertyOfBattle(now, property, now.state.clashes[clash]); });
    }
}

template <class G>
G thoseMarked(const Situation<G>& now, auto mark) {
    using enum rulebook::Mark;
    const Table<Clash>& clashes = now.state.clashes;
    G found;
    switch (mark) {
    case Fighting: return now.fighting;
    case Unheld: return now.unheld;
    case Vacant: return now.chart->places - propertyOf(now, rulebook::Property::Place, now.armies);
    case Coastal: return now.chart->coastal;
    case Fit:
        return now.units - now.marked[rulebook::kLostMark] - now.marked[rulebook::kAbsentMark];
    case Light: return now.light;
    case Heavy: return now.heavy;
    case Cavalry: return now.light | now.heavy;
    case Contested:
        for (const Clash& clash : clashes)
            if (clash.isOpen()) found |= G::of(clash.field);
        return found;
    case Drawn:
    case Latest:
        for (int clash = 0; clash < std::ssize(clashes); ++clash)
            found.set(clash, mark == Drawn ? clashes[clash].verdict == Verdict::Drawn
                                           : !clashes[clash].overtaken);
        return found;
    default: return now.ofStanding[static_cast<std::size_t>(rulebook::Mark{mark})];
    }
}

} // namespace albilande
