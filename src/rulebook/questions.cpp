#include "rulebook/parts.h"
#include "rulebook/whole.h"

#include <iterator>

// How a question stands to the steps before and after it.

namespace albilande::rulebook {
namespace {

/// One number for a variable of either sort.
using VariableKey = std::int32_t;

VariableKey keyOf(bool isGroup, std::int32_t slot) {
    return 2 * slot + (isGroup ? 1 : 0);
}

std::optional<VariableKey> keyRead(const Expression& expression) {
    if (expression.op != Op::NumberVariable && expression.op != Op::GroupVariable)
        return std::nullopt;
    return keyOf(expression.op == Op::GroupVariable, expression.n);
}

bool isLet(const Step& step) {
    return step.what == Do::LetNumber || step.what == Do::LetGroup;
}

/// Goes back from a question, a step at a time, for as long as the steps could be run again.
class LeadIn {
public:
    LeadIn(const Draft& draft, StepId question)
        : m_draft(draft), m_question(question), m_nest(item(draft.notes, question).nest) {}

    StepId longest() {
        StepId start = m_question;
        if (m_nest == kAbsent) return start;
        for (StepId id = m_question - 1; id >= m_nest && admit(id); --id)
            if (item(m_draft.notes, id).nest == m_nest && m_harmed.back().empty()) start = id;
        return start;
    }

private:
    using Keys = std::vector<VariableKey>; ///< in order

    Keys harmedAt(StepId id, StepId from) const {
        return id > from && id < m_question ? item(m_harmed, m_question - 1 - id) : Keys();
    }

    bool admit(StepId id) {
        const Step& step = item(m_draft.book.steps, id);
        const bool outermost = item(m_draft.notes, id).nest == m_nest;
        const bool leaves = step.what == Do::Jump || step.what == Do::Return;
        const bool fits = isLet(step) || step.what == Do::JumpUnless || step.what == Do::Say
                          || (leaves && !outermost)
                          || (step.what == Do::Roll && outermost && !m_rolled);
        if (!fits) return false;

        Keys harmed = leaves ? Keys() : harmedAt(id + 1, id);
        if (step.what == Do::Jump || step.what == Do::JumpUnless) {
            Keys both;
            std::ranges::set_union(harmed, harmedAt(step.to, id), std::back_inserter(both));
            harmed = std::move(both);
        }
        const auto read = [&](VariableKey key) {
            const auto at = std::ranges::lower_bound(harmed, key);
            if (m_let.contains(key) && (at == harmed.end() || *at != key)) harmed.insert(at, key);
        };
        if (isLet(step)) {
            const VariableKey key = keyOf(step.what == Do::LetGroup, step.n);
            m_let.insert(key);
            std::erase(harmed, key);
            if (item(m_draft.notes, id).amends) read(key);
        }
        for (const ExpressionId part : partsOf(m_draft.book, step)) {
            const Expression& expression = item(m_draft.book.expressions, part);
            if (m_rolled && readsRoll(expression.op)) return false;
            if (const auto key = keyRead(expression)) read(*key);
        }
        m_rolled = m_rolled || step.what == Do::Roll;
        m_harmed.push_back(std::move(harmed));
        return true;
    }

    const Draft& m_draft;
    StepId m_question;
    StepId m_nest;
    bool m_rolled = false;
    std::set<VariableKey> m_let;
    /// For each step so far: the variables that a run from there would read as the last run left
    /// them.
    std::vector<Keys> m_harmed;
};

/// Whether an expression of step `user` has at the pick the value that it will have there.
/// Play goes on from the pick at `from`.
bool isSettled(const Rulebook& book, ExpressionId whole, const PickStep& pick, StepId from,
               StepId user) {
    if (whole == kAbsent) return false;
    std::set<VariableKey> read;
    bool readsDice = false;
    bool readsBattle = false;
    for (const ExpressionId part : partsOf(book, whole)) {
        const Expression& expression = item(book.expressions, part);
        if (const auto key = keyRead(expression)) read.insert(*key);
        readsDice = readsDice || readsRoll(expression.op);
        readsBattle = readsBattle || expression.op == Op::InHand;
    }
    const auto picked = [&](const PickStep& each) {
        return read.contains(keyOf(!each.ofNumber, each.slot))
               || read.contains(keyOf(false, each.wordSlot));
    };
    const auto unsettles = [&](const Step& step) {
        switch (step.what) {
        case Do::LetNumber:
        case Do::LetGroup: return read.contains(keyOf(step.what == Do::LetGroup, step.n));
        case Do::BeginLoop: {
            const Loop& loop = item(book.loops, step.n);
            return read.contains(keyOf(loop.over == Loop::Over::Group, loop.slot));
        }
        case Do::Pick: return picked(item(book.picks, step.n));
        case Do::Roll: return readsDice;
        case Do::Attack: return readsBattle;
        case Do::Call:
        case Do::Fight: return readsDice || readsBattle;
        default: return false;
        }
    };
    return !picked(pick)
           && std::none_of(book.steps.begin() + from, book.steps.begin() + user, unsettles);
}

/// The first step in the range that fits, or kAbsent.
StepId firstStep(const Rulebook& book, StepId from, StepId to, const auto& fits) {
    for (StepId id = from; id < to; ++id)
        if (fits(item(book.steps, id))) return id;
    return kAbsent;
}

void lookAhead(Rulebook& book, StepId id) {
    const Step& asking = item(book.steps, id);
    PickStep& pick = item(book.picks, asking.n);
    if (pick.ofNumber) return;
    const auto isPicked = [&](ExpressionId part) {
        return part != kAbsent && keyRead(item(book.expressions, part)) == keyOf(true, pick.slot);
    };
    // Past another pick into its variable, the variable is no longer what this one chose.
    const StepId blockEnd = item(book.blocks, asking.block).end;
    const StepId again = firstStep(book, asking.to, blockEnd, [&](const Step& step) {
        return step.what == Do::Pick && item(book.picks, step.n).topic == pick.topic
               && item(book.steps, asking.to).what != Do::Jump;
    });
    const StepId end = again == kAbsent ? blockEnd : again;

    const StepId move = firstStep(book, id + 1, end, [&](const Step& step) {
        return step.what == Do::MoveArmy && isPicked(step.b);
    });
    if (move != kAbsent && isSettled(book, item(book.steps, move).a, pick, id + 1, move))
        pick.mover = item(book.steps, move).a;

    const auto startOf = [&](StepId from, StepId attack) {
        if (attack == kAbsent) return kAbsent;
        const ExpressionId start = item(book.attacks, item(book.steps, attack).n).from;
        return isSettled(book, start, pick, from, attack) ? start : kAbsent;
    };
    const ExpressionId later =
        startOf(asking.to, firstStep(book, asking.to, end, [&](const Step& step) {
                    return step.what == Do::Attack
                           && (isPicked(item(book.attacks, step.n).target)
                               || isPicked(item(book.attacks, step.n).at));
                }));
    StepId next = asking.to; // where the next option's block begins
    for (std::size_t i = pick.options.size(); i-- > 0;) {
        OptionLine& option = pick.options[i];
        const bool hasBlock = option.block != asking.to;
        const auto attacks = [](const Step& step) { return step.what == Do::Attack; };
        if (option.things != kAbsent)
            option.start = hasBlock
                               ? startOf(option.block, firstStep(book, option.block, next, attacks))
                               : later;
        if (hasBlock) next = option.block;
    }
}

} // namespace

void relateQuestions(Draft& draft) {
    Rulebook& book = draft.book;
    for (StepId id = 0; id < countOf(book.steps); ++id) {
        const Step& step = item(book.steps, id);
        if (Asking* asking = askingOf(book, step)) asking->leadIn = LeadIn(draft, id).longest();
        // One of several that the dice pick begins no step of the text, and leads to nothing.
        if (step.what == Do::Pick && step.counts) lookAhead(book, id);
    }
}

} // namespace albilande::rulebook
