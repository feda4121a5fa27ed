#pragma once

#include "rules/changes.h"
#include "rules/machine.h"

// The machine: running steps, asking, and loops.
namespace albilande {

template <class G>
State Machine<G>::snapshot() const {
    State state = now.state;
    state.memory = now.memory();
    return state;
}

template <class G>
const rulebook::Asking* Machine<G>::asking() const {
    if (m_waits == Waits::ForRoll) return &at(now.book().rolls, step().n);
    return m_waits == Waits::ForPick ? &at(now.book().picks, step().n) : nullptr;
}

template <class G>
void Machine<G>::run() {
    State& state = now.state;
    m_waits = Waits::ForNothing;
    int steps = 0;
    int line = 0;
    try {
        while (!state.outcome) {
            if (!state.interruptions.empty()
                && state.frames.size() == state.interruptions.back().depth) {
                endInterruption();
            } else if (std::exchange(state.memory.leaving, false)) {
                leave();
            } else if (state.frames.empty()) {
                endTurn();
            } else {
                runSteps(steps, line);
                if (m_waits != Waits::ForNothing) return;
                if (stopsAfterTheFight && std::ranges::none_of(state.frames, &Frame::fighting))
                    return;
            }
        }
    } catch (const LimitPassed& limit) {
        throw Error(Say::tr("line %1 of the rulebook: %2", line, limit.what()));
    }
}

/// Until one asks something, or leaves its block.
template <class G>
[[gnu::always_inline]] inline void Machine<G>::runSteps(int& steps, int& line) {
    State& state = now.state;
    const Evaluator value(now);
    const Step* const all = now.book().steps.data();
    for (const Step* step = all + state.frames.back().step;;) {
        line = step->line;
        steps += step->counts ? 1 : 0;
        if (steps > limits::kStepsWithNoQuestion)
            throw LimitPassed(Say::tr("the rules have taken %1 steps and asked nothing",
                                      limits::kStepsWithNoQuestion));
        if (reckon(value, all, step)) continue;
        state.frames.back().step = static_cast<rulebook::StepId>(step - all);
        if (!execute(value, *step)) return;
        step = all + state.frames.back().step;
    }
}

template <class G>
[[gnu::always_inline]] inline bool Machine<G>::reckon(const Evaluator<G>& value, const Step* all,
                                                      const Step*& step) {
    using enum rulebook::Do;
    bool jumps = false;
    switch (step->what) {
    case LetNumber: now.state.memory.numbers[step->n] = value.number(step->a); break;
    case LetGroup: now.variables[step->n] = value.group(step->a); break;
    case Jump: jumps = true; break;
    case JumpUnless: jumps = value.number(step->a) == 0; break;
    case BeginLoop:
        settle(value, at(now.book().loops, step->n), now.state.memory.loops[step->n]);
        break;
    case NextRound: jumps = !nextRound(*step); break;
    default: return false;
    }
    step = jumps ? all + step->to : step + 1;
    return true;
}

template <class G>
[[gnu::always_inline]] inline bool Machine<G>::execute(const Evaluator<G>& value,
                                                       const Step& step) {
    using enum rulebook::Do;
    State& state = now.state;
    rulebook::StepId& next = state.frames.back().step;
    switch (step.what) {
    case Call: enter(step.n); return true;
    case Return: return leave();
    case Roll:
    case Pick:
    case ByHand: return ask(value, step);
    case Attack: attack(value, step); break;
    case Fight: return fight(step);
    case Say:
    case Reveal:
        if (observer) observer->tell(step);
        break;
    case Win:
    case Draw: win(value, step); return false;
    case End: timeRunsOut(); return false;
    case SetMission:
    case Brief:
    case DrawCard:
    case FieldMore:
    case FieldPoints:
    case MayReroll:
    case SendTroops:
    case LeadAttack:
    case LayTable: order(value, step); break;
    case Refuse: throw Error(observer ? observer->spell(at(now.book().texts, step.text)) : "");
    case DropQuestion:
        if (!state.interruptions.empty() && state.interruptions.back().asked != kNone)
            state.interruptions.back().memory.leaving = true;
        break;
    case AskAgain:
        if (!state.interruptions.empty() && state.interruptions.back().depth > 0) {
            rulebook::StepId& waiting = state.frames[state.interruptions.back().depth - 1].step;
            if (at(now.book().steps, waiting).block == at(now.book().steps, step.to).block)
                waiting = step.to;
        }
        break;
    default:
        if (observer) observer->changing(step);
        change(now, value, step);
        if (observer) observer->changed(step);
    }
    ++next;
    return true;
}

template <class G>
bool Machine<G>::ask(const Evaluator<G>& value, const Step& step) {
    if (step.what == rulebook::Do::ByHand) {
        m_waits = Waits::ByHand;
    } else if (step.what == rulebook::Do::Roll) {
        m_roll = workOut(value, at(now.book().rolls, step.n));
        if (m_roll.dice.count > 0)
            m_waits = Waits::ForRoll;
        else
            noteRoll({});
    } else {
        const rulebook::PickStep& pick = at(now.book().picks, step.n);
        listChoices(value, pick, m_choices);
        if (!m_choices.empty()) {
            m_waits = Waits::ForPick;
        } else {
            assume(now, pick, std::nullopt);
            now.state.frames.back().step = step.to;
        }
    }
    return m_waits == Waits::ForNothing;
}

template <class G>
void Machine<G>::noteRoll(std::span<const int> faces) {
    Memory& memory = now.state.memory;
    memory.faces.resize(faces.size());
    for (auto kept = memory.faces.begin(); const int face : faces) *kept++ = face;
    memory.roll =
        limits::bounded(std::accumulate(faces.begin(), faces.end(), std::int64_t{m_roll.modifier}));
    memory.passed = m_roll.needs && memory.roll >= *m_roll.needs;
    ++now.state.frames.back().step;
}

template <class G>
void Machine<G>::answerRoll(std::span<const int> faces) {
    noteRoll(faces);
    goOn();
}

template <class G>
void Machine<G>::answerPick(Choice choice) {
    const rulebook::PickStep& pick = at(now.book().picks, step().n);
    assume(now, pick, choice);
    now.state.frames.back().step = at(pick.options, choice.line).block;
    goOn();
}

template <class G>
void Machine<G>::answerByHand() {
    ++now.state.frames.back().step;
    goOn();
}

template <class G>
void Machine<G>::goOn() {
    now.state.getUnderWay();
    run();
}

template <class G>
void Machine<G>::enter(int block, int clash) {
    const rulebook::Block& entered = at(now.book().blocks, block);
    for (const rulebook::Variable& variable :
         std::span(entered.variables).subspan(entered.parameters)) {
        if (variable.type == rulebook::Type::Group)
            now.variables[variable.slot] = {};
        else
            now.state.memory.numbers[variable.slot] = 0;
    }
    if (clash != kNone) now.state.memory.inHand = clash;
    // Filled in where it lies: to copy what has just been written in parts stalls a processor.
    Frame& frame = now.state.frames.emplace_back();
    frame.step = entered.entry;
    frame.clash = clash;
}

template <class G>
bool Machine<G>::leave() {
    using rulebook::Hook;
    State& state = now.state;
    const Rulebook& book = now.book();
    const int clash = state.frames.back().clash;
    const int block = at(book.steps, state.frames.back().step).block;
    state.frames.pop_back();
    if (observer) observer->movedOn();
    if (at(book.blocks, block).form == rulebook::Block::Form::Rule) {
        if (block == book.umpiresFight) return false;
        ++state.frames.back().step;
        return !stopsAfterTheFight;
    }
    if (block == book.hook(Hook::BeforeBattle)) {
        state.clashes[clash].stage = Clash::Stage::Briefed;
    } else if (block == book.hook(Hook::AfterBattle)) {
        state.clashes[clash].stage = Clash::Stage::Settled;
    } else if (block == book.hook(Hook::AfterBattles)) {
        ++state.frames.back().step;
        state.frames.back().fighting = false;
    } else if (block == book.hook(Hook::End)) {
        timeRunsOut();
    }
    return false;
}

template <class G>
void Machine<G>::settle(const Evaluator<G>& value, const rulebook::Loop& loop,
                        LoopState& progress) const {
    using enum rulebook::Loop::Over;
    progress.members.clear();
    progress.next = 0;
    if (loop.over == Range) {
        progress.next = value.number(loop.a);
        progress.last = value.number(loop.b);
    } else if (loop.over == Times) {
        progress.last = value.number(loop.a) - 1;
    } else if (loop.over == List) {
        progress.last = static_cast<int>(now.state.rules->lists[loop.option].size()) - 1;
    } else if (loop.over == Group) {
        for (const int thing : value.group(loop.a)) progress.members.push_back(thing);
        progress.last = static_cast<int>(progress.members.size()) - 1;
        if (loop.b == rulebook::kAbsent) return;
        m_sorting.clear();
        for (const int thing : progress.members) {
            now.its[loop.it] = thing;
            m_sorting.emplace_back(-value.number(loop.b), thing);
        }
        if (std::ranges::is_sorted(m_sorting)) return;
        std::ranges::sort(m_sorting);
        std::ranges::copy(m_sorting | std::views::values, progress.members.begin());
    }
}

template <class G>
[[gnu::always_inline]] inline bool Machine<G>::nextRound(const Step& step) {
    using enum rulebook::Loop::Over;
    const rulebook::Loop& loop = at(now.book().loops, step.n);
    LoopState& progress = now.state.memory.loops[step.n];
    if (loop.over == Ever) return true;
    if (progress.next > progress.last) return false;
    const int round = progress.next++;
    if (loop.over == Group)
        now.variables[loop.slot] = G::of(progress.members[round]);
    else if (loop.over != Times)
        now.state.memory.numbers[loop.slot] =
            loop.over == List ? now.state.rules->lists[loop.option][round] : round;
    if (observer && round > 0) observer->movedOn();
    return true;
}

} // namespace albilande
