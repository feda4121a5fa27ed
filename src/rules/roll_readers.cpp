#include "rules/roll_readers.h"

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
            if (reads(m_book.steps[index])) return true;
            addNext(id, ahead);
        }
        return false;
    }

private:
    using Do = rulebook::Do;
    using Form = rulebook::Block::Form;

    bool reads(rulebook::ExpressionId id) const {
        using rulebook::Op;
        if (id == rulebook::kAbsent) return false;
        const rulebook::Expression& part = at(m_book.expressions, id);
        return part.op == Op::Roll || part.op == Op::FacesUpTo || part.op == Op::FacesFrom
               || reads(part.a, part.b, part.c);
    }
    bool reads(const rulebook::Text::Part& part) const { return reads(part.shown); }
    bool reads(const rulebook::Text& text) const { return reads(text.parts); }
    bool reads(const rulebook::Telling& words) const {
        return reads(words.headline, words.detail, words.stories);
    }
    bool reads(const rulebook::RollModifier& line) const {
        return reads(line.amount, line.forEach, line.condition, line.why);
    }
    bool reads(const rulebook::OptionLine& line) const {
        return reads(line.things, line.lowest, line.highest, line.condition, line.label,
                     line.detail, line.button);
    }
    bool reads(const rulebook::Preference& line) const {
        return reads(line.condition, line.weight);
    }
    bool reads(const rulebook::RollStep& roll) const {
        return reads(roll.who, roll.question, roll.notes, roll.count, roll.sides, roll.needs,
                     roll.modifiers);
    }
    bool reads(const rulebook::PickStep& pick) const {
        return reads(pick.who, pick.question, pick.notes, pick.options, pick.preferences);
    }
    bool reads(const rulebook::Loop& loop) const { return reads(loop.a, loop.b); }
    bool reads(const rulebook::AttackStep& attack) const {
        return reads(attack.attacker, attack.target, attack.at, attack.from);
    }
    bool reads(const rulebook::Step& step) const {
        return reads(step.a, step.b, step.c)
               || (step.text != rulebook::kAbsent && reads(at(m_book.texts, step.text)))
               || (step.telling != rulebook::kAbsent && reads(at(m_book.tellings, step.telling)))
               || (step.what == Do::BeginLoop && reads(at(m_book.loops, step.n)))
               || (step.what == Do::Roll && reads(at(m_book.rolls, step.n)))
               || (step.what == Do::Pick && reads(at(m_book.picks, step.n)))
               || (step.what == Do::Attack && reads(at(m_book.attacks, step.n)));
    }
    template <class Part>
    bool reads(const std::vector<Part>& parts) const {
        return std::ranges::any_of(parts, [this](const Part& part) { return this->reads(part); });
    }
    template <class... Parts>
        requires(sizeof...(Parts) > 1)
    bool reads(const Parts&... parts) const {
        return (reads(parts) || ...);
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
