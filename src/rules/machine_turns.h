#pragma once

#include "rules/changes.h"
#include "rules/machine.h"

// The machine: turns, and the end of the war.
namespace albilande {

template <class G>
void Machine<G>::begin() {
    openTurn();
    if (observer) observer->turnBegan();
    run();
}

template <class G>
void Machine<G>::adoptNextRules() {
    State& state = now.state;
    if (state.rules == state.nextRules) return;
    ++now.changes;
    const auto before = std::exchange(state.rules, state.nextRules);
    if (before->book->source == now.book().source) return;
    carryOver(state.world, now.scenario(), *before->book, now.book());
    state.frames.clear();
    state.memory = blankMemory(now.book());
    now.reindex();
    now.loadGroups(state.memory);
}

template <class G>
void Machine<G>::openTurn() {
    State& state = now.state;
    adoptNextRules();
    // The last battle stays in hand, so that a turn can follow from it.
    int& inHand = state.memory.inHand;
    const bool kept = inHand != kNone && !state.clashes[inHand].isOpen();
    if (kept) {
        state.clashes[0] = state.clashes[inHand];
        state.clashes[0].stage = Clash::Stage::Past;
    }
    state.clashes.resize(kept ? 1 : 0);
    inHand = kept ? 0 : kNone;
    now.battles = {};
    state.orders.clear();
    state.frames.clear();
    state.interruptions.clear();
    state.underWay = state.closing = state.memory.leaving = false;
    enterHook(rulebook::Hook::Turn);
    if (state.starting) enterHook(rulebook::Hook::Start);
}

template <class G>
std::optional<int> Machine<G>::lastTurn() const {
    if (now.state.rules != now.state.nextRules) {
        Machine later = *this;
        later.adoptNextRules();
        return later.lastTurn();
    }
    if (now.book().lastTurn == rulebook::kAbsent) return std::nullopt;
    return limits::bounded(std::int64_t{Evaluator(now).number(now.book().lastTurn)}
                           + now.state.extraTurns);
}

template <class G>
void Machine<G>::endTurn() {
    State& state = now.state;
    if (state.turn >= lastTurn().value_or(INT_MAX)) {
        timeRunsOut();
    } else if (state.turn >= limits::kTurns) {
        endWar({std::nullopt, Ending::LastTurn});
    } else {
        passTurn();
    }
}

template <class G>
void Machine<G>::passTurn() {
    State& state = now.state;
    if (observer) observer->turnEnded();
    now.expireMarks();
    state.starting = false;
    ++state.turn;
    openTurn();
    if (!now.book().movesTheDate && state.period++ >= periodsInAYear(now)) {
        state.year = limits::bounded(state.year + 1);
        state.period = 1;
    }
    if (observer) observer->turnBegan();
}

template <class G>
void Machine<G>::callTurn(int turn) {
    State& state = now.state;
    if (turn <= state.turn) {
        now.expireMarks();
        state.turn = turn;
        openTurn();
        if (!now.book().movesTheDate) setDate(now, turn - 1);
        if (observer) observer->turnBegan();
    }
    while (state.turn < turn) passTurn();
    run();
}

template <class G>
void Machine<G>::restartTurn() {
    now.expireMarks();
    openTurn();
}

template <class G>
void Machine<G>::timeRunsOut() {
    if (!std::exchange(now.state.closing, true) && enterHook(rulebook::Hook::End)) return;
    now.state.memory.leaving = !now.state.frames.empty();
    endByScore(Ending::LastTurn);
}

template <class G>
std::vector<Score> Machine<G>::scores() const {
    const Evaluator value(now);
    std::vector<Score> all;
    for (const int side : now.ofStanding[static_cast<std::size_t>(Standing::Main)]) {
        all.push_back({static_cast<FactionId>(side), value.scoreOf(side, now.book().score)});
        if (now.book().tieBreak != rulebook::kAbsent)
            all.back().tieBreak = value.scoreOf(side, now.book().tieBreak);
    }
    return all;
}

template <class G>
void Machine<G>::endByScore(Ending ending) {
    const std::vector<Score> all = scores();
    const auto rank = [](const Score& score) { return std::pair(score.score, score.tieBreak); };
    const auto best = std::ranges::max_element(all, {}, rank);
    const bool alone = best != all.end() && std::ranges::count(all, rank(*best), rank) == 1;
    endWar({alone ? std::optional(best->side) : std::nullopt, ending});
}

template <class G>
void Machine<G>::win(const Evaluator<G>& value, const Step& step) {
    G sides;
    if (step.what == rulebook::Do::Win) {
        for (const int faction : value.factions(step.a)) sides.insert(now.partyOf(faction));
        if (sides.empty()) {
            ++now.state.frames.back().step;
            return;
        }
    }
    now.state.memory.leaving = true;
    endWar({idOf<FactionId>(sides.size() == 1 ? sides.first() : kNone), Ending::Rules,
            observer && step.text != rulebook::kAbsent
                ? observer->spell(at(now.book().texts, step.text))
                : std::string()});
}

/// The position is kept, so that the umpire can reopen the war.
template <class G>
void Machine<G>::endWar(Outcome outcome) {
    State& state = now.state;
    m_waits = Waits::ForNothing;
    // A ruling that ends the war is done with, unless a battle of its own is being settled.
    if (!state.interruptions.empty()
        && std::ranges::none_of(std::span(state.frames).subspan(state.interruptions.back().depth),
                                &Frame::fighting))
        dropInterruption();
    state.outcome = std::move(outcome);
    if (observer) observer->warEnded();
}

} // namespace albilande
