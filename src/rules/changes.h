#pragma once

#include "rules/evaluator.h"

#include <map>
#include <stdexcept>

// The steps that change the world.
namespace albilande {

/// Of the units that `like` stands for: the commonest type in the army's first list, or else the
/// commonest of all in it.
template <class G>
std::optional<TroopId> troopToRecruit(const Situation<G>& now, int army,
                                      rulebook::ExpressionId like) {
    const rulebook::Expression& wanted = at(now.book().expressions, like);
    if (wanted.op == rulebook::Op::OfTroopNamed)
        return static_cast<TroopId>(now.state.rules->meanings[like]);
    const auto rank = [&](const UnitCount& count) {
        return std::pair(now.scenario()[count.troop].countsAs(static_cast<TroopKind>(wanted.n)),
                         count.units);
    };
    const std::vector<UnitCount>& list = at(now.scenario().armies, army).units;
    if (list.empty()) return std::nullopt;
    return std::ranges::max_element(list, {}, rank)->troop;
}

template <class G>
void recruitFor(Situation<G>& now, const rulebook::Step& step, int army, int wanted) {
    const auto troop = troopToRecruit(now, army, step.c);
    if (!troop) return;
    const int units = step.n == 1 ? wanted / std::max(1, now.scenario()[*troop].strength) : wanted;
    for (int unit = 0; unit < units; ++unit) now.recruit(army, *troop);
}

template <class G>
int periodsInAYear(const Situation<G>& now) {
    const rulebook::ExpressionId periods = now.book().periods;
    return periods == rulebook::kAbsent ? 1 : std::max(1, Evaluator(now).number(periods));
}

/// So many periods from the war's beginning.
template <class G>
void setDate(Situation<G>& now, std::int64_t elapsed) {
    const int periods = periodsInAYear(now);
    const int from = std::max(0, limits::bounded(elapsed + 1) - 1);
    now.state.year = from / periods + 1;
    now.state.period = from % periods + 1;
}

/// Whom a step is done to. Only the umpire reaches what has been removed.
template <class G>
G subjectsOf(const Situation<G>& now, const Evaluator<G>& value, const rulebook::Step& step) {
    if (step.a == rulebook::kAbsent) return G::of(0);
    const G things = value.group(step.a);
    const bool byUmpire =
        step.what == rulebook::Do::ReturnArmy
        || (at(now.book().blocks, step.block).form == rulebook::Block::Form::Ruling
            && step.what == rulebook::Do::SetCounter);
    if (value.kindOf(step.a) == Kind::Army && !byUmpire) return things & now.armies;
    return value.kindOf(step.a) == Kind::Unit ? things & now.units : things;
}

template <class G>
void change(Situation<G>& now, const Evaluator<G>& value, const rulebook::Step& step) {
    using enum rulebook::Do;
    State& state = now.state;
    ++now.changes;
    if (step.what == Take) {
        const int taker = value.factions(step.a).first();
        for (const int place : value.group(step.b)) now.give(place, taker);
        return;
    }
    if (step.what == Advance) {
        setDate(now, std::int64_t{state.year - 1} * periodsInAYear(now) + state.period - 1
                         + value.number(step.a));
        return;
    }
    const G things = subjectsOf(now, value, step);
    const bool hasB = step.b != rulebook::kAbsent;
    const bool bIsThing = hasB && at(now.book().expressions, step.b).type == rulebook::Type::Group;
    int b = kNone;
    if (hasB) b = bIsThing ? value.one(step.b) : value.number(step.b);
    for (const int thing : things) switch (step.what) {
        case SetCounter:
            // A word that is read from nobody is no word.
            if (b != kNone || at(now.book().attributes, step.n).words.empty())
                state.world.values[step.n][thing] = b;
            break;
        case SetLink: state.world.values[step.n][thing] = b; break;
        case AddToCounter: {
            int& counter = state.world.values[step.n][thing];
            counter = limits::bounded(std::int64_t{counter} + b);
            break;
        }
        case SetMark:
            now.mark(step.n, thing, true,
                     hasB ? std::optional(limits::bounded(state.turn + std::max(0, b)))
                          : std::nullopt);
            break;
        case ClearMark: now.mark(step.n, thing, false); break;
        case Stand: now.stand(thing, static_cast<Standing>(step.n), b); break;
        case MoveArmy:
        case ReturnArmy: now.place(thing, {b}); break;
        case MoveUnit:
            if (now.armies.contains(b)) now.transfer(thing, b);
            break;
        case Recruit: recruitFor(now, step, thing, b); break;
        case Remove:
            value.kindOf(step.a) == Kind::Army ? now.place(thing, {kNone, true})
                                               : now.disband(thing);
            break;
        default: throw std::logic_error("a step that the machine does not know");
        }
}

/// Who attacks whom, and where. The defender is kNone if there is no battle.
struct Declaration {
    int attacker = kNone;
    int army = kNone;
    int defender = kNone;
    int enemy = kNone;
    int field = kNone;
    int origin = kNone;
    bool byFleet = false;
};

template <class G>
Declaration declarationOf(const Situation<G>& now, const Evaluator<G>& value,
                          const rulebook::AttackStep& attack) {
    Declaration made{.attacker = value.one(attack.attacker), .field = value.one(attack.at)};
    const int target = value.one(attack.target);
    if (value.kindOf(attack.attacker) == Kind::Army) {
        made.army = (value.group(attack.attacker) & now.armies).first();
        made.attacker = made.army == kNone ? kNone : now.chart->factionOf[made.army];
    }
    if (made.attacker == kNone || target == kNone) return made;
    made.defender = target;
    if (value.kindOf(attack.target) == Kind::Place) {
        made.defender = now.state.world.holders[target];
        if (made.field == kNone) made.field = target;
    } else if (value.kindOf(attack.target) == Kind::Army) {
        made.enemy = (value.group(attack.target) & now.armies).first();
        if (made.enemy == kNone) return {};
        made.defender = now.chart->factionOf[made.enemy];
        if (made.field == kNone) made.field = now.state.world.armies[made.enemy].place;
    }
    if (attack.from != rulebook::kAbsent)
        made.origin = now.chart->nearest(value.group(attack.from), made.field);
    made.byFleet = attack.route == rulebook::kByFleet;
    return made;
}

/// Gives its place among the clashes. One side's unfought attacks on a field are one battle.
template <class G>
int declare(Situation<G>& now, const Declaration& made) {
    Table<Clash>& clashes = now.state.clashes;
    const int side = now.partyOf(made.attacker);
    if (side == now.partyOf(made.defender))
        throw LimitPassed(Say::tr("%1 and %2 are on the same side, and cannot fight",
                                  at(now.scenario().factions, made.attacker).name,
                                  at(now.scenario().factions, made.defender).name));
    int index = kNone;
    for (int each = 0; each < std::ssize(clashes) && made.field != kNone; ++each) {
        Clash& clash = clashes[each];
        if (clash.field != made.field) continue;
        if (clash.stage == Clash::Stage::Declared && clash.attackingSide == side)
            index = each;
        else
            clash.overtaken = true;
    }
    if (index == kNone) {
        if (std::cmp_greater_equal(now.battles.size(), limits::kBattlesInATurn))
            throw LimitPassed(
                Say::tr("the turn has had the limit of %1 battles", limits::kBattlesInATurn));
        index = now.addClash({.attacker = made.attacker,
                              .defender = made.defender,
                              .attackingSide = side,
                              .defendingSide = now.partyOf(made.defender),
                              .defendingArmy = made.enemy,
                              .field = made.field,
                              .origin = made.origin,
                              .byFleet = made.byFleet});
    }
    Clash& clash = clashes[index];
    clash.attackers.insert(made.attacker);
    if (made.army == kNone)
        clash.musterers.insert(made.attacker);
    else
        clash.attackingArmies.set(static_cast<std::size_t>(made.army));
    return index;
}

} // namespace albilande
