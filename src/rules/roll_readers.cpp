#include "rules/roll_readers.h"

#include "rulebook/parts.h"
#include "rules/table.h"

#include <algorithm>

namespace albilande {
namespace {

/// Follows every way that play could go, whatever the conditions.
class RollReaders {
public:
    explicit RollReaders(const Rulebook& book) : m_book(book) {}

    bool follow(rulebook::StepId roll) const {
        std::vector<bool> seen(m_book.steps.size());
        for (std::vector<rulebook::StepId> ahead{roll + 1}; !ahead.empty();) {
            const rulebook::StepId id = ahead.back();
            ahead.pop_back();
            const auto index = static_cast<std::size_t>(id);
            if (id == rulebook::kAbsent || index >= seen.size() || seen[index]) continue;
            seen[index] = true;
            if (readsNumber(m_book.steps[index])) return true;
            addNext(id, ahead);
        }
        return false;
    }

private:
    using Do = rulebook::Do;
    using Form = rulebook::Block::Form;

    bool readsNumber(const rulebook::Step& step) const {
        return std::ranges::any_of(rulebook::partsOf(m_book, step), [&](rulebook::ExpressionId id) {
            const rulebook::Op op = at(m_book.expressions, id).op;
            return rulebook::readsRoll(op) && op != rulebook::Op::Passed;
        });
    }

    void addEntries(Form form, std::vector<rulebook::StepId>& ahead) const {
        for (const rulebook::Block& block : m_book.blocks)
            if (block.form == form) ahead.push_back(block.entry);
    }

    /// A rule goes back to any of its callers. Any hook may follow another, or a fight's next step.
    void addReturns(int block, std::vector<rulebook::StepId>& ahead) const {
        const bool isHook = at(m_book.blocks, block).form == Form::Hook;
        if (isHook) addEntries(Form::Hook, ahead);
        for (rulebook::StepId next = 1; const rulebook::Step& step : m_book.steps) {
            if (isHook ? step.what == Do::Fight : step.what == Do::Call && step.n == block)
                ahead.push_back(next);
            ++next;
        }
    }

    void addNext(rulebook::StepId id, std::vector<rulebook::StepId>& ahead) const {
        const rulebook::Step& step = at(m_book.steps, id);
        switch (step.what) {
        case Do::Roll: return;
        case Do::Jump: ahead.push_back(step.to); return;
        case Do::Call: ahead.push_back(at(m_book.blocks, step.n).entry); return;
        case Do::Return: addReturns(step.block, ahead); return;
        case Do::Pick:
            for (const rulebook::OptionLine& line : at(m_book.picks, step.n).options)
                ahead.push_back(line.block);
            break;
        case Do::ByHand: addEntries(Form::Action, ahead); break;
        case Do::Fight:
        case Do::End: addEntries(Form::Hook, ahead); break;
        default: break;
        }
        ahead.insert(ahead.end(), {id + 1, step.to});
    }

    const Rulebook& m_book;
};

} // namespace

bool readsNumberOf(const Rulebook& book, rulebook::StepId roll) {
    return RollReaders(book).follow(roll);
}

} // namespace albilande
