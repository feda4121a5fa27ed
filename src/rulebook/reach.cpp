#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/parts.h"
#include "rulebook/whole.h"

namespace albilande::rulebook {
namespace {

/// A step that runs another block.
struct Way {
    StepId step = 0;
    std::int32_t to = 0;
};

/// Besides the blocks there is one more node, which every `by hand` leads to and which leads to
/// every action. That keeps the ways few.
class Reach {
public:
    explicit Reach(Draft& draft)
        : m_draft(draft),
          m_book(draft.book),
          m_actions(countOf(m_book.blocks)),
          m_ways(m_book.blocks.size() + 1) {
        for (StepId id = 0; id < countOf(m_book.steps); ++id) addWays(id);
        for (std::int32_t block = 0; block < m_actions; ++block)
            if (item(m_book.blocks, block).form == Block::Form::Action)
                m_ways.back().push_back({kAbsent, block});
    }

    std::vector<std::int32_t> check() {
        std::vector<std::int32_t> order = calledFirst();
        std::erase(order, m_actions);
        checkAsking(order);
        checkUmpiresWords();
        return order;
    }

private:
    void addWays(StepId id) {
        const Step& step = item(m_book.steps, id);
        const auto add = [&](std::int32_t to) {
            if (to != kAbsent) item(m_ways, step.block).push_back({id, to});
        };
        if (step.what == Do::Call) add(step.n);
        if (step.what == Do::End) add(m_book.hook(Hook::End));
        if (step.what == Do::ByHand) add(m_actions);
        if (step.what == Do::Fight)
            for (const Hook hook : {Hook::BeforeBattle, Hook::AfterBattle, Hook::AfterBattles})
                add(m_book.hook(hook));
    }

    /// Searches depth first, and reports each step that closes a circle.
    std::vector<std::int32_t> calledFirst() {
        enum class Seen : std::uint8_t { No, Open, Done };
        std::vector<Seen> seen(m_ways.size());
        std::vector<std::int32_t> order;
        std::vector<std::int32_t> starts;
        for (const std::int32_t hook : m_book.hooks)
            if (hook != kAbsent) starts.push_back(hook);
        starts.push_back(m_actions);
        for (std::int32_t block = 0; block < m_actions; ++block) starts.push_back(block);

        for (const std::int32_t start : starts) {
            if (item(seen, start) != Seen::No) continue;
            item(seen, start) = Seen::Open;
            std::vector<std::pair<std::int32_t, std::size_t>> path{{start, 0}};
            while (!path.empty()) {
                const auto [block, next] = path.back();
                ++path.back().second;
                if (next == item(m_ways, block).size()) {
                    item(seen, block) = Seen::Done;
                    order.push_back(block);
                    path.pop_back();
                    continue;
                }
                const Way way = item(m_ways, block)[next];
                if (item(seen, way.to) == Seen::Open) reportCircle(way);
                if (item(seen, way.to) != Seen::No) continue;
                item(seen, way.to) = Seen::Open;
                path.emplace_back(way.to, 0);
            }
        }
        return order;
    }

    void reportCircle(const Way& way) {
        if (way.step == kAbsent) return; // the actions are only ever entered together
        const Step& step = item(m_book.steps, way.step);
        std::string message =
            Say::tr(R"(an action leads to this "by hand", which offers the )"
                    R"(action again, and nothing may reach itself; move one of them)");
        if (way.to != m_actions) {
            const std::string name = inQuotes(item(m_book.blocks, way.to).name);
            if (step.what == Do::Call)
                message =
                    Say::tr(R"(this runs %1 from within itself, and nothing may reach itself; )"
                            R"(to go round again, use "repeat")",
                            name);
            else if (step.what == Do::End)
                message =
                    Say::tr(R"("the war ends" runs %1, which leads back here, and nothing may )"
                            R"(reach itself; write "... wins" or "the war is drawn")",
                            name);
            else
                message =
                    Say::tr(R"("fight" runs %1, which leads back here, and nothing may reach )"
                            R"(itself; fight again after the first "fight", in its own rule)",
                            name);
        }
        m_draft.mistakes.addIfAlone(step.line, message);
    }

    /// The block that a step runs to its end, or kAbsent.
    std::int32_t calledBy(const Step& step) const {
        if (step.what == Do::End) return m_book.hook(Hook::End);
        return step.what == Do::Call ? step.n : kAbsent;
    }

    std::span<const Step> stepsOf(std::int32_t index) const {
        const Block& block = item(m_book.blocks, index);
        return {m_book.steps.begin() + block.entry, m_book.steps.begin() + block.end};
    }

    /// The line on which the step comes to ask something, or 0.
    int asksAt(const Step& step, const std::vector<int>& firstAsks) {
        if (calledBy(step) != kAbsent) return item(firstAsks, calledBy(step));
        const Asking* asking = askingOf(m_book, step);
        const bool asks =
            asking ? !asking->topic.empty() : step.what == Do::ByHand || step.what == Do::Fight;
        return asks ? step.line : 0;
    }

    void checkAsking(const std::vector<std::int32_t>& order) {
        std::vector<int> firstAsks(m_book.blocks.size());
        for (const std::int32_t index : order) {
            Block& block = item(m_book.blocks, index);
            for (const Step& step : stepsOf(index)) {
                const std::int32_t called = calledBy(step);
                block.mayFight = block.mayFight || step.what == Do::Fight
                                 || (called != kAbsent && item(m_book.blocks, called).mayFight);
                if (item(firstAsks, index) == 0) item(firstAsks, index) = asksAt(step, firstAsks);
            }
        }
        for (const Hook hook : {Hook::AfterRaid, Hook::AfterCorrection, Hook::AfterRuling}) {
            if (m_book.hook(hook) == kAbsent) continue;
            for (const Step& step : stepsOf(m_book.hook(hook))) {
                const int line = asksAt(step, firstAsks);
                if (line == 0) continue;
                const std::string name = inQuotes(nameOf(hook));
                m_draft.mistakes.addIfAlone(
                    step.line,
                    line == step.line
                        ? Say::tr(R"(%1 may ask nothing, so it cannot roll, pick, fight or wait; )"
                                  R"(set a counter here, and act on it in "each turn")",
                                  name)
                        : Say::tr(
                              R"(%1 may ask nothing, but this leads to the question on line %2; )"
                              R"(set a counter here, and act on it in "each turn")",
                              name, line));
            }
        }
    }

    std::vector<bool> reachedFrom(std::vector<std::int32_t> blocks) const {
        std::vector<bool> reached(m_ways.size());
        while (!blocks.empty()) {
            const std::int32_t block = blocks.back();
            blocks.pop_back();
            if (block == kAbsent || reached[static_cast<std::size_t>(block)]) continue;
            reached[static_cast<std::size_t>(block)] = true;
            for (const Way& way : item(m_ways, block)) blocks.push_back(way.to);
        }
        return reached;
    }

    void checkUmpiresWords() {
        std::vector<std::int32_t> starts(m_book.hooks.begin(), m_book.hooks.end());
        starts.push_back(m_actions);
        const std::vector<bool> inPlay = reachedFrom(starts);
        const std::vector<bool> corrects = reachedFrom({m_book.hook(Hook::AfterCorrection)});
        const auto refuse = [&](int line, std::string_view words) {
            m_draft.mistakes.addIfAlone(line,
                                        Say::tr(R"(%1 is only for a "ruling", or a rule that )"
                                                R"(only rulings use; move it there)",
                                                inQuotes(words)));
        };
        for (const Step& step : m_book.steps) {
            if (!inPlay[static_cast<std::size_t>(step.block)]) continue;
            const bool inCorrection = corrects[static_cast<std::size_t>(step.block)];
            if (step.what == Do::Refuse) refuse(step.line, "refuse");
            if (step.what == Do::DropQuestion) refuse(step.line, "drop the question");
            if (step.what == Do::AskAgain) refuse(step.line, "ask ... again");
            for (const ExpressionId id : partsOf(m_book, step)) {
                const Expression& part = item(m_book.expressions, id);
                if (part.op == Op::Asked) refuse(item(m_draft.lines, id), "asked");
                if (part.op == Op::PropertyOf && part.n == static_cast<int>(Property::OldWinner)
                    && !inCorrection)
                    m_draft.mistakes.addIfAlone(
                        item(m_draft.lines, id),
                        Say::tr(
                            R"("old_winner" is only known "after a correction"; write "winner")"));
            }
        }
    }

    Draft& m_draft;
    Rulebook& m_book;
    std::int32_t m_actions;
    std::vector<std::vector<Way>> m_ways;
};

void aimAskAgains(Draft& draft) {
    Rulebook& book = draft.book;
    ByName<std::vector<StepId>> questions;
    for (StepId id = 0; id < countOf(book.steps); ++id)
        if (const Asking* asking = askingOf(book, item(book.steps, id)))
            questions[asking->topic].push_back(id);
    const bool someUnread = questions.erase("") > 0;
    std::vector<std::string_view> topics;
    for (const auto& [topic, steps] : questions) topics.emplace_back(topic);

    for (StepId id = 0; id < countOf(book.steps); ++id) {
        Step& step = item(book.steps, id);
        if (step.what != Do::AskAgain) continue;
        const std::string& topic = item(draft.notes, id).topic;
        const auto found = questions.find(topic);
        if (found == questions.end()) {
            const auto meant =
                draft.mistakes.maySuggest() ? draft.mistakes.closest(topic, topics) : std::nullopt;
            const Fault fault(
                Say::tr("no roll or pick is called %1%2", inQuotes(topic),
                        meant ? didYouMean(*meant)
                              : Say::tr(R"(; use the name after its "for" or "picks")")),
                topic, someUnread);
            draft.mistakes.add(step.line, fault);
        } else if (found->second.size() > 1) {
            draft.mistakes.add(
                step.line, Say::tr("%1 is asked on line %2 and on line %3; give each its own name",
                                   inQuotes(topic), item(book.steps, found->second[0]).line,
                                   item(book.steps, found->second[1]).line));
        } else {
            step.to = found->second.front();
        }
    }
}

} // namespace

std::vector<std::int32_t> checkReach(Draft& draft) {
    std::vector<std::int32_t> order = Reach(draft).check();
    aimAskAgains(draft);
    return order;
}

} // namespace albilande::rulebook
