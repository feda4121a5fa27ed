#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/parts.h"
#include "rulebook/whole.h"

namespace albilande::rulebook {
namespace {

/// What the latest roll may be at a step. Of those that lead there, the writer is taken to mean the
/// one that is last in the text.
struct LatestRoll {
    StepId madeAt = kAbsent; ///< the step of the block that rolled it, or called what did
    bool inherited = false;  ///< one from before the block
    bool needing = false;    ///< one that could pass or fail
    int plain = 0;           ///< the line of one that could not
    int spoilt = 0;          ///< the line of a fight since one of the block's own
    int spoiltBefore = 0;    ///< the line of a fight since one from before the block

    bool isReached() const { return *this != LatestRoll{}; }
    bool isOwn() const { return needing || plain != 0 || spoilt != 0; }

    void merge(const LatestRoll& other) {
        inherited = inherited || other.inherited;
        spoiltBefore = std::max(spoiltBefore, other.spoiltBefore);
        if (other.madeAt < madeAt) return;
        if (other.madeAt > madeAt) *this = {other.madeAt, inherited, false, 0, 0, spoiltBefore};
        needing = needing || other.needing;
        plain = std::max(plain, other.plain);
        spoilt = std::max(spoilt, other.spoilt);
    }

    LatestRoll afterFight(int line) const {
        return {.madeAt = madeAt,
                .spoilt = isOwn() ? line : 0,
                .spoiltBefore = inherited || spoiltBefore != 0 ? line : 0};
    }

    /// `inside` is as it stands at the end of a rule that is called.
    LatestRoll afterCall(StepId call, const LatestRoll& inside) const {
        LatestRoll result{.madeAt = inside.isOwn() ? call : kAbsent,
                          .needing = inside.needing,
                          .plain = inside.plain,
                          .spoilt = inside.spoilt};
        if (inside.inherited) result.merge(*this);
        if (inside.spoiltBefore != 0) result.merge(afterFight(inside.spoiltBefore));
        return result;
    }

    friend bool operator==(const LatestRoll&, const LatestRoll&) = default;
};

/// What a block does with the latest roll, as its callers see it.
struct RollUse {
    LatestRoll atEnd{.inherited = true};
    ExpressionId readsTotal = kAbsent; ///< of a roll from before it
    ExpressionId readsPassed = kAbsent;
};

class RollChecker {
public:
    explicit RollChecker(Draft& draft)
        : m_draft(draft),
          m_book(draft.book),
          m_before(m_book.steps.size()),
          m_uses(m_book.blocks.size()) {}

    void check(std::int32_t index) {
        const Block& block = item(m_book.blocks, index);
        item(m_before, block.entry).inherited = true;
        if (index == m_book.hook(Hook::AfterBattle) || index == m_book.hook(Hook::AfterBattles))
            item(m_before, block.entry) = {.spoiltBefore = block.line};
        while (sweep(block)) {
        }

        RollUse use{.atEnd = {}};
        for (StepId id = block.entry; id < block.end; ++id) {
            const Step& step = item(m_book.steps, id);
            const LatestRoll& latest = item(m_before, id);
            if (step.what == Do::Return) use.atEnd.merge(latest);
            for (const ExpressionId part : partsOf(m_book, step)) judge(part, latest, use);
            if (step.what != Do::Call) continue;
            // A rule may read the roll only when it is called in some ways, so this is lenient.
            const RollUse& called = item(m_uses, step.n);
            if (!latest.needing) judge(called.readsPassed, latest, use);
            if (!latest.needing && latest.plain == 0) judge(called.readsTotal, latest, use);
        }
        item(m_uses, index) = use;
        if (block.form == Block::Form::Hook) judgeFirstOfAll(use);
    }

private:
    LatestRoll after(StepId id) const {
        const Step& step = item(m_book.steps, id);
        const LatestRoll& latest = item(m_before, id);
        if (step.what == Do::Fight) return latest.afterFight(step.line);
        if (step.what == Do::Call) return latest.afterCall(id, item(m_uses, step.n).atEnd);
        if (step.what != Do::Roll) return latest;
        if (item(m_book.rolls, step.n).needs != kAbsent) return {.madeAt = id, .needing = true};
        return {.madeAt = id, .plain = step.line};
    }

    /// Carries what is known down the block, and says whether a loop has carried more back up.
    bool sweep(const Block& block) {
        bool again = false;
        StepId lastRoll = kAbsent;
        for (StepId id = block.entry; id < block.end; ++id) {
            if (!item(m_before, id).isReached()) continue;
            const Step& step = item(m_book.steps, id);
            if (step.what == Do::Roll
                || (step.what == Do::Call && item(m_uses, step.n).atEnd.isOwn()))
                lastRoll = id;
            const LatestRoll latest = after(id);
            for (StepId to : successors(id)) {
                // A loop with a roll in it is taken to read each round's own.
                if (to <= id && lastRoll >= to) {
                    if (isEndless(item(m_book.steps, to))) continue;
                    to = item(m_book.steps, to).to;
                }
                const LatestRoll was = item(m_before, to);
                item(m_before, to).merge(latest);
                again = again || (to <= id && item(m_before, to) != was);
            }
        }
        return again;
    }

    bool isEndless(const Step& nextRound) const {
        return item(m_book.loops, nextRound.n).over == Loop::Over::Ever;
    }

    std::vector<StepId> successors(StepId id) const {
        const Step& step = item(m_book.steps, id);
        switch (step.what) {
        case Do::Return:
        case Do::Draw:
        case Do::End:
        case Do::Refuse: return {};
        case Do::Jump: return {step.to};
        case Do::NextRound:
            if (isEndless(step)) return {id + 1};
            return {id + 1, step.to};
        case Do::JumpUnless: return {id + 1, step.to};
        case Do::Pick: {
            std::vector<StepId> all{step.to};
            for (const OptionLine& option : item(m_book.picks, step.n).options)
                all.push_back(option.block);
            return all;
        }
        default: return {id + 1};
        }
    }

    void judge(ExpressionId id, const LatestRoll& latest, RollUse& use) {
        if (id == kAbsent || !readsRoll(item(m_book.expressions, id).op)) return;
        const bool passed = item(m_book.expressions, id).op == Op::Passed;
        const int line = item(m_draft.lines, id);
        const bool onlyInherited = !latest.isOwn();
        const int fight = onlyInherited && !latest.inherited ? latest.spoiltBefore : latest.spoilt;
        const int cause = fight != 0 || !passed ? fight : latest.plain;
        if (cause != 0 && !m_blamed.insert(cause).second) return;
        if (fight != 0)
            m_draft.mistakes.addIfAlone(
                line, Say::tr(R"(the fight on line %1 comes after the roll, so this would read )"
                              R"(something else; keep what you need before it, as in %2)",
                              fight,
                              inQuotes(passed ? "let success = passed" : "let dice_total = roll")));
        else if (passed && latest.plain != 0)
            m_draft.mistakes.addIfAlone(
                line,
                Say::tr(R"(the roll on line %1 has no "needing", so it has neither passed )"
                        R"(nor failed; add "needing 4" to it, or compare "roll" with a number)",
                        latest.plain));
        else if (onlyInherited && latest.inherited)
            (passed ? use.readsPassed : use.readsTotal) = id;
    }

    /// A hook may read another's roll, but there has to be one.
    void judgeFirstOfAll(const RollUse& use) {
        const auto needs = [](const RollStep& roll) { return roll.needs != kAbsent; };
        if (use.readsTotal != kAbsent && m_book.rolls.empty())
            m_draft.mistakes.addIfAlone(item(m_draft.lines, use.readsTotal),
                                        Say::tr(R"(nothing has been rolled; put a step such as )"
                                                R"("roll 1d6 for luck" before this)"));
        if (use.readsPassed != kAbsent && std::ranges::none_of(m_book.rolls, needs))
            m_draft.mistakes.addIfAlone(
                item(m_draft.lines, use.readsPassed),
                Say::tr(R"(no roll has passed or failed; put a step such as )"
                        R"("roll 1d6 for luck, needing 4" before this)"));
    }

    Draft& m_draft;
    const Rulebook& m_book;
    std::vector<LatestRoll> m_before; ///< for each step
    std::vector<RollUse> m_uses;      ///< for each block
    std::set<int> m_blamed; ///< the lines of fights and rolls, since one mending does for all
};

} // namespace

void checkRollsRead(Draft& draft, std::span<const std::int32_t> calledFirst) {
    RollChecker checker(draft);
    for (const std::int32_t block : calledFirst) checker.check(block);
}

} // namespace albilande::rulebook
