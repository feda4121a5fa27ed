#include "strategy/straight_hooks.h"

#include "rules/table.h"
#include "strategy/step_kinds.h"

namespace albilande {
namespace {

using rulebook::Do;
using rulebook::Op;
using rulebook::Step;
using rulebook::StepId;
using rulebook::Type;

class HookWriter {
public:
    HookWriter(Rulebook& book, bool withTableOrders)
        : m_book(book),
          m_withTableOrders(withTableOrders),
          m_room(2 * std::ssize(book.steps) + 1000),
          m_none(add({Op::None, Type::Group})),
          m_zero(add({Op::Constant, Type::Number})) {}

    StepId nextStep() const { return static_cast<StepId>(m_book.steps.size()); }

    void write(const rulebook::Block& block, bool isCalled) {
        const Table<Step> steps = stepsOf(block, isCalled);
        const std::vector<bool> needed = neededOf(steps, block.entry);
        m_room -= std::ssize(steps);
        Table<StepId> written;
        std::vector<std::size_t> jumps;
        for (std::size_t index = 0; const Step& step : steps) {
            written.push_back(nextStep());
            if (!needed[index++]) continue;
            if (step.what == Do::Call && m_room > 0) {
                writeCall(step);
                continue;
            }
            if (m_idleSince != kNone && !onlyLooksAtTheWorld(m_book, step))
                m_book.steps.push_back({.what = Do::LetNumber, .n = m_idleSince, .a = m_zero});
            if (hasTarget(step)) jumps.push_back(m_book.steps.size());
            m_book.steps.push_back(step);
        }
        written.push_back(nextStep());
        for (const std::size_t jump : jumps) redirect(m_book.steps[jump], written, block.entry);
    }

    /// A hook that has only looked at the world would find the same again, so this one returns at
    /// once until the world changes.
    void writeWatchful(const rulebook::Block& hook) {
        m_idleSince = static_cast<int>(m_book.numberSlots++);
        const int changes = add({Op::Changes, Type::Number});
        const int since = add({.op = Op::NumberVariable, .type = Type::Number, .n = m_idleSince});
        const int same = add({.op = Op::Equal, .type = Type::Truth, .a = changes, .b = since});
        m_book.steps.push_back({.what = Do::JumpUnless, .a = same, .to = nextStep() + 2});
        m_book.steps.push_back({.what = Do::Return, .block = at(m_book.steps, hook.entry).block});
        m_book.steps.push_back({.what = Do::LetNumber, .n = m_idleSince, .a = changes});
        write(hook, false);
        m_idleSince = kNone;
    }

private:
    int add(rulebook::Expression expression) {
        m_book.expressions.push_back(expression);
        return static_cast<int>(m_book.expressions.size()) - 1;
    }

    /// With a plain jump for each that comes to no more than that.
    Table<Step> stepsOf(const rulebook::Block& block, bool isCalled) const {
        Table<Step> steps(m_book.steps.begin() + block.entry, m_book.steps.begin() + block.end);
        for (StepId next = block.entry; Step & step : steps) {
            ++next;
            const bool isSettled =
                step.what == Do::JumpUnless && at(m_book.expressions, step.a).op == Op::Constant;
            if (onlyTells(step.what, m_withTableOrders)
                || (isSettled && at(m_book.expressions, step.a).n != 0))
                step.to = next;
            else if (isCalled && step.what == Do::Return)
                step.to = block.end;
            else if (!isSettled)
                continue;
            step.what = Do::Jump;
        }
        return steps;
    }

    /// Those that can be reached, but for jumps to what would come next anyway.
    std::vector<bool> neededOf(const Table<Step>& steps, StepId entry) const {
        std::vector<bool> needed(steps.size() + 1);
        const auto reach = [&](StepId step) {
            needed[static_cast<std::size_t>(step - entry)] = true;
        };
        reach(entry);
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Step& step = steps.at(index);
            if (!needed[index]) continue;
            if (hasTarget(step)) reach(step.to);
            if (step.what == Do::Pick)
                for (const rulebook::OptionLine& line : at(m_book.picks, step.n).options)
                    reach(line.block);
            else if (step.what != Do::Jump && step.what != Do::Return)
                needed[index + 1] = true;
        }
        for (int index = static_cast<int>(steps.size()); index-- > 0;) {
            const int target = steps[index].to - entry;
            // The first step of a loop stays, so that an idle loop still comes to the limit.
            if (steps[index].what == Do::Jump && target > index
                && (index == 0 || steps[index - 1].what != Do::NextRound)
                && std::count(needed.begin() + index + 1, needed.begin() + target, true) == 0)
                needed[static_cast<std::size_t>(index)] = false;
        }
        return needed;
    }

    void writeCall(const Step& call) {
        const rulebook::Block& rule = at(m_book.blocks, call.n);
        // A `do` may be all that there is in a loop.
        if (m_book.steps.back().what == Do::NextRound && call.counts)
            m_book.steps.push_back({.what = Do::Jump,
                                    .counts = true,
                                    .to = nextStep() + 1,
                                    .block = call.block,
                                    .line = call.line});
        for (const rulebook::Variable& variable :
             std::span(rule.variables).subspan(rule.parameters)) {
            if (letsFirst(m_book, rule, variable)) continue;
            const bool isGroup = variable.type == Type::Group;
            m_book.steps.push_back({.what = isGroup ? Do::LetGroup : Do::LetNumber,
                                    .n = variable.slot,
                                    .a = isGroup ? m_none : m_zero,
                                    .block = call.block,
                                    .line = call.line});
        }
        write(rule, true);
    }

    void redirect(Step& step, const Table<StepId>& written, StepId entry) {
        step.to = written[step.to - entry];
        if (step.what != Do::Pick) return;
        rulebook::PickStep pick = at(m_book.picks, step.n);
        for (rulebook::OptionLine& line : pick.options) line.block = written[line.block - entry];
        step.n = static_cast<int>(m_book.picks.size());
        m_book.picks.push_back(std::move(pick));
    }

    Rulebook& m_book;
    bool m_withTableOrders;
    /// In steps. Rules within rules can multiply, so once it is used up they are only called.
    std::ptrdiff_t m_room;
    rulebook::ExpressionId m_none;
    rulebook::ExpressionId m_zero;
    int m_idleSince = kNone; ///< a number slot, while a watchful hook is being written
};

/// A jump to a jump goes straight on.
void shortenJumps(std::span<Step> steps, StepId first) {
    for (auto id = static_cast<StepId>(steps.size()); id-- > first;)
        if (Step& step = steps[static_cast<std::size_t>(id)]; hasTarget(step) && step.to > id)
            if (const Step& target = steps[static_cast<std::size_t>(step.to)];
                target.what == Do::Jump)
                step.to = target.to;
}

/// It only works things out, and comes to an end.
bool doesNothing(const Rulebook& book, StepId first) {
    return std::ranges::all_of(book.steps | std::views::drop(first), [&](const Step& step) {
        if (step.what == Do::BeginLoop)
            return at(book.loops, step.n).over != rulebook::Loop::Over::Ever;
        return step.what <= Do::NextRound || step.what == Do::Return;
    });
}

} // namespace

void straightenHooks(Rulebook& book, bool withTableOrders) {
    using enum rulebook::Hook;
    HookWriter writer(book, withTableOrders);
    for (const rulebook::Hook hook : {AfterBattle, AfterBattles, BeforeBattle, Turn}) {
        if (book.hook(hook) == rulebook::kAbsent) continue;
        rulebook::Block& block = book.blocks[static_cast<std::size_t>(book.hook(hook))];
        const StepId entry = writer.nextStep();
        if (hook == AfterBattles)
            writer.writeWatchful(block);
        else
            writer.write(block, false);
        shortenJumps(book.steps, entry);
        block.entry = entry;
        block.end = writer.nextStep();
        if (hook == BeforeBattle && doesNothing(book, entry))
            book.hooks[static_cast<std::size_t>(hook)] = rulebook::kAbsent;
    }
}

} // namespace albilande
