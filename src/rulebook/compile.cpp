#include "rulebook/compile.h"

#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/declarations.h"
#include "rulebook/whole.h"
#include "rulebook/writer.h"

#include <list>
#include <mutex>

namespace albilande::rulebook {
namespace {

void gatherCalls(const Draft& draft, std::span<const Line> lines,
                 std::vector<std::int32_t>& calls) {
    for (const Line& line : lines) {
        if (line.token(0).is("do") && line.token(1).isWord())
            if (const auto rule = draft.rules().find(line.token(1).text);
                rule != draft.rules().end())
                calls.push_back(rule->second);
        gatherCalls(draft, line.children, calls);
    }
}

/// The blocks, each after those that call it, so that one reading carries kinds all the way down.
std::vector<std::int32_t> callersFirst(Draft& draft, std::span<const Line> lines) {
    std::vector<std::int32_t> everyCall;
    gatherCalls(draft, lines, everyCall);
    const std::set<std::int32_t> called(everyCall.begin(), everyCall.end());
    for (const auto& [name, index] : draft.rules())
        if (!called.contains(index))
            draft.mistakes.add(
                item(draft.plans, index).block.line,
                Fault(Say::tr("nothing calls the rule %1; add %2 where it should run, "
                              "or take it out",
                              inQuotes(name), inQuotes("do " + name)),
                      item(draft.plans, index).isSound ? "do " + name : name));

    std::vector<std::vector<std::int32_t>> calls(draft.plans.size());
    std::vector<int> callers(draft.plans.size());
    for (std::size_t i = 0; i < calls.size(); ++i) {
        gatherCalls(draft, draft.plans[i].body, calls[i]);
        for (const std::int32_t rule : calls[i]) ++item(callers, rule);
    }
    std::vector<std::int32_t> order;
    for (std::int32_t i = 0; i < countOf(calls); ++i)
        if (item(callers, i) == 0) order.push_back(i);
    for (std::size_t next = 0; next < order.size(); ++next)
        for (const std::int32_t rule : item(calls, order[next]))
            if (--item(callers, rule) == 0) order.push_back(rule);
    for (std::int32_t i = 0; i < countOf(calls); ++i)
        if (item(callers, i) > 0) order.push_back(i); // in a circle, which is reported later
    return order;
}

void layOutSlots(Draft& draft) {
    for (Plan& plan : draft.plans)
        for (Local& each : plan.locals) {
            std::size_t& slots =
                each.shape.mayBe(Type::Group) ? draft.book.groupSlots : draft.book.numberSlots;
            each.slot = static_cast<std::int32_t>(slots++);
        }
}

/// A variable may be used above the line that names it, or that shows what it holds. So the blocks
/// are read until a reading learns nothing new, and only that one is kept.
void writeBlocks(Draft& draft, std::span<const std::int32_t> order, std::size_t bytes) {
    const std::size_t mostReadings = std::clamp<std::size_t>(2 * kMostBytes / (bytes + 1), 6, 100);
    const Output declared = draft;
    for (std::size_t reading = 1;; ++reading) {
        draft.foundName = false;
        draft.learntAt = 0;
        layOutSlots(draft);
        for (const std::int32_t block : order) Writer(draft, block).write();
        if (draft.learntAt == 0) return;
        if (reading == mostReadings) {
            draft.mistakes.add(
                draft.learntAt,
                Say::tr(R"(too many variables are used above their "let"; give each )"
                        R"(its first value at the top of its rule)"));
            return;
        }
        // A name that is now a variable may have been taken for something else.
        if (draft.foundName)
            for (Plan& plan : draft.plans)
                for (Local& each : plan.locals)
                    if (!each.isFixed) each.shape = {};
        static_cast<Output&>(draft) = declared;
    }
}

void closeBlocks(Draft& draft) {
    Rulebook& book = draft.book;
    for (Plan& plan : draft.plans) {
        for (const Local& each : plan.locals) {
            if (!each.shape.type && !each.name.starts_with('#'))
                draft.mistakes.add(
                    each.line,
                    Say::tr("nothing shows what %1 holds; give it a first value, as in %2",
                            inQuotes(each.name), inQuotes("let " + each.name + " = 0")),
                    true);
            plan.block.variables.push_back({each.name, each.shape.type.value_or(Type::Group),
                                            each.shape.kind.value_or(Kind{}), each.slot,
                                            each.shape.words, each.onlySides, each.label});
        }
        book.blocks.push_back(plan.block);
    }
}

void addUmpiresFight(Rulebook& book) {
    const StepId entry = countOf(book.steps);
    book.umpiresFight = append(book.blocks, {.form = Block::Form::Rule,
                                             .name = "#fight",
                                             .entry = entry,
                                             .end = entry + 2,
                                             .mayFight = true});
    book.steps.push_back({.what = Do::Fight, .counts = true, .block = book.umpiresFight});
    book.steps.push_back({.what = Do::Return, .block = book.umpiresFight});
}

/// The rulebooks most lately compiled, the latest first.
class Shelf {
public:
    std::shared_ptr<const Rulebook> find(std::string_view source) {
        const std::scoped_lock lock(m_mutex);
        return bringForward(source);
    }

    /// Gives back the one that another thread has put there meanwhile, if any has.
    std::shared_ptr<const Rulebook> put(const std::shared_ptr<const Rulebook>& book) {
        constexpr std::size_t kRoom = 32;
        const std::scoped_lock lock(m_mutex);
        if (auto earlier = bringForward(book->source)) return earlier;
        m_books.push_front(book);
        if (m_books.size() > kRoom) m_books.pop_back();
        return book;
    }

private:
    std::shared_ptr<const Rulebook> bringForward(std::string_view source) {
        const auto found =
            std::ranges::find_if(m_books, [&](const auto& book) { return book->source == source; });
        if (found == m_books.end()) return nullptr;
        m_books.splice(m_books.begin(), m_books, found);
        return m_books.front();
    }

    std::mutex m_mutex;
    std::list<std::shared_ptr<const Rulebook>> m_books;
};

} // namespace

Compilation check(std::string_view source) {
    Draft draft;
    const auto lines = outlineOf(source, draft.mistakes);
    if (!lines) return {nullptr, draft.mistakes.listed()};
    declare(draft, *lines);
    writeBlocks(draft, callersFirst(draft, *lines), source.size());
    closeBlocks(draft);
    checkRollsRead(draft, checkReach(draft));
    if (std::vector<Mistake> mistakes = draft.mistakes.listed(); !mistakes.empty())
        return {nullptr, std::move(mistakes)};

    relateQuestions(draft);
    addUmpiresFight(draft.book);
    draft.book.source = source;
    return {std::make_shared<const Rulebook>(std::move(draft.book)), {}};
}

std::shared_ptr<const Rulebook> compile(std::string_view source) {
    static Shelf shelf;
    if (auto known = shelf.find(source)) return known;
    const Compilation result = check(source);
    if (result.rulebook) return shelf.put(result.rulebook);
    std::string message;
    for (const Mistake& mistake : result.mistakes)
        message +=
            (message.empty() ? "" : "\n") + Say::tr("line %1: %2", mistake.line, mistake.message);
    throw Error(message);
}

} // namespace albilande::rulebook
