#pragma once

#include "rules/machine_steps.h"

// The machine: setting a question aside, and coming back to it.
namespace albilande {

template <class G>
void Machine<G>::interrupt(bool isRuling) {
    State& state = now.state;
    const rulebook::Asking* question = asking();
    state.interruptions.push_back({state.frames.size(), now.memory(),
                                   question ? actorOf(Evaluator(now), *question) : kNone, isRuling,
                                   std::exchange(state.outcome, std::nullopt)});
    state.memory.leaving = false;
    // The battle that ended the war is not still being fought over.
    if (state.interruptions.back().memory.leaving)
        for (Clash& clash : state.clashes)
            if (clash.stage == Clash::Stage::Settling) clash.stage = Clash::Stage::Settled;
    if (isRuling) enterHook(rulebook::Hook::AfterRuling);
}

template <class G>
void Machine<G>::dropInterruption() {
    State& state = now.state;
    state.frames.resize(state.interruptions.back().depth);
    state.memory = std::move(state.interruptions.back().memory);
    now.loadGroups(state.memory);
    state.interruptions.pop_back();
    // A raid, or a battle that was being corrected, was only borrowed.
    if (const int last = static_cast<int>(state.clashes.size()) - 1;
        last != kNone && last != state.memory.inHand && state.clashes[last].number == 0
        && state.clashes[last].stage == Clash::Stage::Past)
        state.clashes.pop_back();
}

template <class G>
void Machine<G>::endInterruption() {
    State& state = now.state;
    const bool isRuling = state.interruptions.back().isRuling;
    const std::optional<Outcome> lifted = state.interruptions.back().outcome;
    dropInterruption();
    const bool wasNamed = lifted && lifted->ending == Ending::Umpire && !lifted->reason.empty();
    if (lifted
        && (wasNamed || !isRuling
            || now.book().hook(rulebook::Hook::AfterRuling) == rulebook::kAbsent)) {
        state.outcome = lifted;
    } else if (lifted && lifted->ending != Ending::Rules && !state.frames.empty()) {
        endByScore(lifted->ending);
    } else {
        if (isRuling) resettleLoops();
        if (!state.memory.leaving) workOutAfresh();
    }
}

template <class G>
void Machine<G>::workOutAfresh() {
    using enum rulebook::Do;
    if (now.state.frames.empty() || (step().what != Roll && step().what != Pick)) return;
    const Rulebook& book = now.book();
    rulebook::StepId& next = now.state.frames.back().step;
    const rulebook::StepId question = next;
    const rulebook::StepId first =
        step().what == Roll ? at(book.rolls, step().n).leadIn : at(book.picks, step().n).leadIn;
    const Evaluator value(now);
    for (next = first; next >= first && next < question;) {
        const Step* each = &step();
        const rulebook::Do what = each->what;
        if (what == Roll || what == Say)
            ++each;
        else if (what == LetNumber || what == LetGroup || what == JumpUnless
                 || (what == Jump && step().to > next))
            reckon(value, book.steps.data(), each);
        else
            return;
        next = static_cast<rulebook::StepId>(each - book.steps.data());
    }
}

/// A faction that the umpire has brought in takes its turn, and one that is put out does not.
template <class G>
void Machine<G>::resettleLoops() {
    const Evaluator value(now);
    for (int index = 0; index < std::ssize(now.book().loops); ++index) {
        const rulebook::Loop& loop = at(now.book().loops, index);
        if (loop.over != rulebook::Loop::Over::Group || value.kindOf(loop.a) != Kind::Faction
            || !isInside(now.state.frames, loop) || !dependsOnStanding(now.book(), loop.a))
            continue;
        LoopState& progress = now.state.memory.loops[index];
        progress.members.resize(static_cast<std::size_t>(progress.next));
        LoopState afresh;
        settle(value, loop, afresh);
        for (const int faction : afresh.members)
            if (positionIn(progress.members, faction) == kNone) progress.members.push_back(faction);
        progress.last = static_cast<int>(progress.members.size()) - 1;
    }
}

template <class G>
void Machine<G>::skip() {
    now.state.memory.leaving = true;
    goOn();
}

template <class G>
void Machine<G>::resume(bool afresh) {
    const State& state = now.state;
    m_waits = Waits::ForNothing;
    if (state.outcome || state.paused) return;
    const rulebook::StepId question = state.frames.empty() ? kNone : state.frames.back().step;
    if (afresh) workOutAfresh();
    if (!state.frames.empty() && state.frames.back().step == question) {
        using enum rulebook::Do;
        if (step().what == Roll || step().what == Pick || step().what == ByHand)
            ask(Evaluator(now), step());
        else if (state.frames.back().fighting
                 && std::ranges::count(state.clashes, Clash::Stage::Waiting, &Clash::stage) > 0)
            m_waits = Waits::ForResults;
    }
    if (m_waits == Waits::ForNothing)
        throw Error(Say::tr("the question does not fit the state of the war"));
}

} // namespace albilande
