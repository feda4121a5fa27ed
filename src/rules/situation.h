#pragma once

#include "rules/retreats.h"
#include "rules/state.h"

namespace albilande {

/// A state with its things indexed as groups. Every change to them goes through here.
template <class G>
class Situation {
public:
    /// Throws Outgrown.
    Situation(std::shared_ptr<const Chart<G>> map, State from)
        : chart(std::move(map)), state(std::move(from)) {
        reindex();
        loadGroups(state.memory);
    }

    const Rulebook& book() const { return *state.rules->book; }
    const Scenario& scenario() const { return *chart->scenario; }

    /// After the world or the rulebook has been replaced.
    void reindex() {
        const World& world = state.world;
        if (std::ssize(world.units) > G::kCapacity || std::ssize(state.clashes) > G::kCapacity)
            throw Outgrown();
        indexStandings();
        held.assign(world.factions.size(), {});
        unheld = armies = units = battles = light = heavy = {};
        for (const int place : chart->places) heldBy(world.holders[place]).insert(place);
        armiesAt.assign(world.holders.size(), {});
        unitsOf.assign(world.armies.size(), {});
        for (int army = 0; army < std::ssize(world.armies); ++army) {
            armies.set(army, !world.armies[army].removed);
            if (const int place = world.armies[army].place; place != kNone)
                armiesAt[place].insert(army);
        }
        ofKind = {};
        for (int unit = 0; unit < std::ssize(world.units); ++unit) indexUnit(unit);
        marked.assign(world.values.size(), {});
        for (int attribute = 0; attribute < std::ssize(world.values); ++attribute)
            if (at(book().attributes, attribute).form == rulebook::Attribute::Form::Mark)
                for (int thing = 0; thing < std::ssize(world.values[attribute]); ++thing)
                    marked[attribute].set(thing, world.values[attribute][thing] != 0);
        for (int clash = 0; clash < std::ssize(state.clashes); ++clash)
            battles.set(clash, state.clashes[clash].stage < Clash::Stage::CalledOff);
        its.assign(book().itSlots, kNone);
    }

    /// Takes a memory's groups in as bits.
    void loadGroups(Memory& memory) {
        variables.assign(book().groupSlots, {});
        for (int slot = 0; const std::vector<int>& things : std::exchange(memory.groups, {})) {
            for (const int thing : things) variables[slot].insert(thing);
            ++slot;
        }
    }

    Memory memory() const {
        Memory copy = state.memory;
        for (const G& group : variables) copy.groups.push_back(group.list());
        return copy;
    }

    /// The side that a faction fights for, or else the faction.
    int partyOf(int faction) const {
        const int side = state.world.factions[faction].side;
        return side == kNone ? faction : side;
    }

    int strengthOfUnits(const G& some) const {
        std::int64_t strength = 0;
        for (const int unit : some) strength += scenario()[state.world.units[unit].troop].strength;
        return limits::bounded(strength);
    }

    G fitUnitsOf(int army) const {
        return (unitsOf[army] & units) - marked[rulebook::kLostMark]
               - marked[rulebook::kAbsentMark];
    }

    /// On average, with the contingents of the rest of their side.
    double strengthOfMusters(const NarrowGroup& musterers) const {
        if (musterers.empty()) return 0;
        const int side = state.world.factions[musterers.first()].side;
        double strength = 0;
        for (const int faction : chart->factions) {
            const FactionState& each = state.world.factions[faction];
            if (musterers.contains(faction))
                strength += chart->fullMusters[faction];
            else if (side != kNone && each.side == side)
                strength +=
                    chart->contingents[faction]
                    * moraleOf(each.standing == Standing::Vassal ? Service::Vassal : Service::Ally);
        }
        return strength;
    }

    void give(int place, int holder) {
        heldBy(std::exchange(state.world.holders[place], holder)).erase(place);
        heldBy(holder).insert(place);
    }

    /// An ally or a vassal is so of the leader's side, and cannot be of one with none.
    void stand(int faction, Standing standing, int leader) {
        Table<FactionState>& all = state.world.factions;
        FactionState& own = all[faction];
        int side = standing == Standing::Main ? faction : kNone;
        if (standing == Standing::Ally || standing == Standing::Vassal) {
            side = leader == kNone ? kNone : all[leader].side;
            if (side == kNone || side == faction) return;
        }
        if (standing == Standing::Main || standing == Standing::Neutral) own.joined = 0;
        if (standing == Standing::Ally && own.joined == 0)
            own.joined = std::ranges::max(all, {}, &FactionState::joined).joined + 1;
        if (own.standing != standing || own.side != side)
            own = {standing, side, own.joined, state.turn};
        indexStandings();
    }

    void place(int army, ArmyState where) {
        const ArmyState before = std::exchange(state.world.armies[army], where);
        if (before.place != kNone) armiesAt[before.place].erase(army);
        if (where.place != kNone) armiesAt[where.place].insert(army);
        if (before.removed == where.removed) return;
        armies.set(army, !where.removed);
        where.removed ? units -= unitsOf[army] : units |= unitsOf[army];
    }

    void transfer(int unit, int army) {
        unitsOf[std::exchange(state.world.units[unit].army, army)].erase(unit);
        unitsOf[army].insert(unit);
    }

    void disband(int unit) {
        state.world.units[unit].removed = true;
        unitsOf[state.world.units[unit].army].erase(unit);
        units.erase(unit);
    }

    void recruit(int army, TroopId troop) {
        if (state.world.units.size() >= limits::kUnits)
            throw LimitPassed(Say::tr("the war has had the limit of %1 units", limits::kUnits));
        if (std::ssize(state.world.units) == G::kCapacity) throw Outgrown();
        state.world.addUnit(army, troop, true, book());
        indexUnit(static_cast<int>(state.world.units.size()) - 1);
    }

    /// It comes off at the end of `lastTurn`, if that is given.
    void mark(int attribute, int thing, bool on, std::optional<int> lastTurn = {}) {
        ++changes;
        state.world.values[attribute][thing] = on ? 1 : 0;
        marked[attribute].set(thing, on);
        std::erase_if(state.world.timers, [&](const Timer& timer) {
            return timer.attribute == attribute && timer.thing == thing;
        });
        if (lastTurn) state.world.timers.push_back({attribute, thing, *lastTurn});
    }

    void expireMarks() {
        std::erase_if(state.world.timers, [&](const Timer& timer) {
            if (timer.lastTurn > state.turn) return false;
            ++changes;
            state.world.values[timer.attribute][timer.thing] = 0;
            marked[timer.attribute].erase(timer.thing);
            return true;
        });
    }

    int addClash(const Clash& clash) {
        if (std::ssize(state.clashes) == G::kCapacity) throw Outgrown();
        const auto index = static_cast<int>(state.clashes.size());
        state.clashes.push_back(clash);
        battles.set(index, clash.stage != Clash::Stage::Past);
        return index;
    }

    std::shared_ptr<const Chart<G>> chart;
    State state;

    std::array<G, namesOf(Standing{}).size()> ofStanding;
    G fighting;
    Table<G> fightingFor; ///< by side
    Table<G> held;        ///< by faction
    G unheld;
    G armies;          ///< that are not removed
    Table<G> armiesAt; ///< by place
    G units;           ///< of those armies
    Table<G> unitsOf;  ///< by army
    G light;
    G heavy;
    std::array<G, namesOf(TroopKind{}).size()> ofKind;
    Table<G> marked; ///< by attribute
    G battles;       ///< this turn's

    unsigned changes = 1; ///< goes up whenever play may have changed the world, or the rules
    Table<G> variables;
    mutable Table<int> its;
    /// What each side's hired companies are worth, for `odds`. Whoever keeps the cards keeps this.
    std::array<double, limits::kFactions> hired{};

private:
    G& heldBy(int holder) { return holder == kNone ? unheld : held[holder]; }

    void indexStandings() {
        ofStanding = {};
        fighting = {};
        fightingFor.assign(state.world.factions.size(), {});
        for (const int faction : chart->factions) {
            const FactionState& each = state.world.factions[faction];
            ofStanding[static_cast<std::size_t>(each.standing)].insert(faction);
            if (each.standing != Standing::Main && each.standing != Standing::Ally) continue;
            fighting.insert(faction);
            fightingFor[each.side].insert(faction);
        }
    }

    void indexUnit(int unit) {
        const UnitState& each = state.world.units[unit];
        const Troop& troop = scenario()[each.troop];
        ofKind[static_cast<std::size_t>(troop.kind)].insert(unit);
        if (troop.countsAs(TroopKind::Horse))
            ofKind[static_cast<std::size_t>(TroopKind::Horse)].insert(unit);
        if (troop.cavalry) (troop.cavalry == Cavalry::Light ? light : heavy).insert(unit);
        if (each.removed) return;
        unitsOf[each.army].insert(unit);
        units.set(unit, armies.contains(each.army));
    }
};

} // namespace albilande
