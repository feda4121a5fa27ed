#pragma once

#include "rules/changes.h"
#include "rules/machine.h"

// The machine: declaring battles, giving orders for the table, and fighting.
namespace albilande {

template <class G>
void Machine<G>::attack(const Evaluator<G>& value, const Step& step) {
    State& state = now.state;
    const Declaration made = declarationOf(now, value, at(now.book().attacks, step.n));
    if (made.defender == kNone) return;
    if (observer) observer->declaring(step, made);
    const int clash = declare(now, made);
    if (std::ranges::all_of(state.frames, [](const Frame& frame) { return frame.clash == kNone; }))
        state.memory.inHand = clash;
    if (!state.interruptions.empty()) state.underWay = true;
    if (observer) observer->declared(clash);
}

template <class G>
void Machine<G>::order(const Evaluator<G>& value, const Step& step) {
    using enum rulebook::Do;
    State& state = now.state;
    const int index = state.memory.inHand;
    if (index == kNone || state.clashes[index].stage > Clash::Stage::Briefing) return;
    Clash& clash = state.clashes[index];
    TableOrder given{index, step.what, kNone, 0, clash.stage == Clash::Stage::Briefing};
    const auto give = [&] {
        state.orders.push_back(given);
        if (observer && clash.onTheTable) observer->ordered(given);
    };
    if (step.what == LayTable) {
        // A battle that has no number yet is laid out when it is fought.
        if (given.ofHook && !std::exchange(clash.onTheTable, true) && observer)
            observer->layTable(index);
        return;
    }
    if (step.what == SetMission || step.what == Brief) {
        const rulebook::Text& text = at(now.book().texts, step.text);
        if (observer)
            given.text = observer->spell(text);
        else if (!text.empty())
            given.text = text.parts.front().literal;
        give();
        return;
    }
    if (step.b != rulebook::kAbsent)
        given.number =
            step.what == SendTroops ? value.factions(step.b).first() : value.number(step.b);
    m_sorting.clear();
    for (const int faction : value.factions(step.a))
        m_sorting.emplace_back(state.world.factions[faction].joined, faction);
    std::ranges::sort(m_sorting);
    for (const auto& [joined, faction] : m_sorting) {
        given.faction = faction;
        give();
    }
}

template <class G>
bool Machine<G>::enterHook(rulebook::Hook hook, int clash) {
    const int block = now.book().hook(hook);
    if (block != rulebook::kAbsent) enter(block, clash);
    return block != rulebook::kAbsent;
}

/// True if a hook has been entered.
template <class G>
bool Machine<G>::briefNextBattle() {
    using enum Clash::Stage;
    State& state = now.state;
    for (int index = 0; index < std::ssize(state.clashes); ++index) {
        Clash& clash = state.clashes[index];
        if (clash.stage == Fought && clash.toAFinish && clash.verdict == Verdict::Drawn) {
            std::erase_if(state.orders, [&](const TableOrder& each) {
                return each.clash == index && each.ofHook;
            });
            clash.stage = Called;
            clash.number = ++state.battlesCalled;
            clash.onTheTable = false;
            clash.verdict.reset();
            clash.attackersRaids = clash.defendersRaids = 0;
        }
        if (clash.stage != Called) continue;
        clash.stage = Briefing;
        if (enterHook(rulebook::Hook::BeforeBattle, index)) return true;
        clash.stage = Briefed;
    }
    return false;
}

template <class G>
bool Machine<G>::settleNextBattle() {
    for (const int index : now.battles) {
        Clash& clash = now.state.clashes[index];
        if (clash.stage != Clash::Stage::Fought) continue;
        now.state.memory.inHand = index;
        clash.stage = Clash::Stage::Settling;
        if (enterHook(rulebook::Hook::AfterBattle, index)) return true;
        clash.stage = Clash::Stage::Settled;
    }
    return false;
}

/// Opens the battles that have been briefed, and says whether any waits for its result.
template <class G>
bool Machine<G>::awaitResults() {
    using enum Clash::Stage;
    if (observer && std::ranges::count(now.state.clashes, Briefed, &Clash::stage) > 0)
        observer->openBattles();
    for (Clash& clash : now.state.clashes) {
        if (clash.stage == Briefed) clash.stage = Waiting;
        if (clash.stage == Waiting) m_waits = Waits::ForResults;
    }
    return m_waits == Waits::ForResults;
}

/// It is run again after each hook and each result, and does whatever is next.
template <class G>
bool Machine<G>::fight(const Step& step) {
    using enum Clash::Stage;
    State& state = now.state;
    const bool begins = !std::exchange(state.frames.back().fighting, true);
    if (begins) state.memory.inHand = kNone;
    bool anyToFight = false;
    bool anyOpen = false;
    for (Clash& clash : state.clashes) {
        if (!clash.isOpen()) continue;
        if (begins && clash.stage == Declared) {
            clash.stage = Called;
            clash.number = ++state.battlesCalled;
            clash.toAFinish = step.n == 1;
        }
        anyOpen = true;
        anyToFight = anyToFight || clash.stage != Fought || clash.verdict == Verdict::Drawn;
    }
    if (anyToFight) {
        if (briefNextBattle()) return true;
        if (awaitResults()) return false;
    }
    if ((anyOpen && settleNextBattle()) || enterHook(rulebook::Hook::AfterBattles)) return true;
    state.frames.back() = {state.frames.back().step + 1, state.frames.back().clash};
    return false;
}

template <class G>
void Machine<G>::answerResult(int clash, Verdict verdict, Grade grade) {
    Clash& fought = now.state.clashes[clash];
    fought.stage = Clash::Stage::Fought;
    fought.verdict = verdict;
    fought.grade = grade;
    goOn();
}

} // namespace albilande
