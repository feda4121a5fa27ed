#include "rulebook/writer.h"

#include "core/say.h"
#include "core/spelling.h"

namespace albilande::rulebook {

Writer::Writer(Draft& draft, std::int32_t block)
    : m_draft(draft), m_book(draft.book), m_block(block), m_plan(item(draft.plans, block)) {}

void Writer::write() {
    m_plan.block.entry = here();
    nest(m_plan.body);
    emit({.what = Do::Return}, m_plan.block.lastLine);
    m_plan.block.end = here();
}

StepId Writer::emit(Step step, int line) {
    step.block = m_block;
    step.line = line;
    m_draft.notes.emplace_back();
    return append(m_book.steps, step);
}

StepId Writer::emitLet(const Local& variable, ExpressionId value, const Reader& in) {
    const Do what = variable.shape.mayBe(Type::Group) ? Do::LetGroup : Do::LetNumber;
    return emit({.what = what, .n = variable.slot, .a = value}, in);
}

void Writer::nest(Lines lines) {
    const StepId begin = here();
    m_afterFault = false;
    while (!lines.empty()) {
        const StepId first = here();
        const Line& line = lines.front();
        const Token& word = line.token(0);
        const bool isSubject = beginsWithOwnName(line);
        if (!isSubject && (word.is("if") || word.is("on") || word.is("else"))) {
            lines = branches(lines);
        } else {
            if (!isSubject && (word.is("for") || word.is("repeat")))
                loop(line);
            else
                statement(line);
            lines = lines.subspan(1);
        }
        if (here() == first) continue;
        stepAt(first).counts = true;
        item(m_draft.notes, first).nest = begin;
    }
    m_afterFault = false;
}

void Writer::body(const Line& line) {
    if (line.children.empty())
        m_draft.mistakes.addIfAlone(line.number,
                                    Say::tr("%1 has no steps; indent them under it, or put one "
                                            "after a colon",
                                            inQuotes(line.token(0).text)));
    nest(line.children);
}

/// An `if` or a table, with every `else`. Gives back the lines that come after.
Writer::Lines Writer::branches(Lines lines) {
    const bool isTable = lines.front().token(0).is("on");
    if (lines.front().token(0).is("else"))
        m_draft.mistakes.add(lines.front().number,
                             Say::tr(R"(this "else" belongs to nothing; put it straight after an )"
                                     R"("if" or an "on", and level with it)"),
                             m_afterFault);
    std::vector<StepId> exits;
    for (bool more = true; more;) {
        const Line& line = lines.front();
        Reader in = readerOf(line);
        in.likeThis("if roll >= 4: done");
        const bool isLast = in.take("else") && in.atEnd();
        ExpressionId test = kAbsent;
        if (!isLast)
            attempt(line, [&] {
                if (in.position() == 0 && in.take("on")) {
                    test = tableRow(in);
                    return;
                }
                if (!in.take("if"))
                    throw Fault(Say::tr(R"("else" is followed by "if", by a colon and a step, or )"
                                        R"(by nothing)"));
                test = in.condition();
                in.finish();
            });
        const StepId check =
            isLast ? kAbsent : emit({.what = Do::JumpUnless, .counts = true, .a = test}, in);
        body(line);

        lines = lines.subspan(1);
        more = !isLast && !lines.empty()
               && (lines[0].token(0).is("else")
                   || (isTable && line.token(0).is("on") && lines[0].token(0).is("on")));
        if (more) exits.push_back(emit({.what = Do::Jump}, in));
        if (!isLast) stepAt(check).to = here();
    }
    for (const StepId exit : exits) stepAt(exit).to = here();
    return lines;
}

void Writer::openLoop(const Loop& loop, const Line& line) {
    const std::int32_t index = append(m_book.loops, loop);
    m_book.loops.back().begin = emit({.what = Do::BeginLoop, .n = index}, line.number);
    const StepId nextRound = emit({.what = Do::NextRound, .n = index}, line.number);
    m_loops.push_back({nextRound, {nextRound}});
}

void Writer::closeLoop(const Line& line) {
    const OpenLoop& open = m_loops.back();
    emit({.what = Do::Jump, .to = open.nextRound}, line.number);
    item(m_book.loops, stepAt(open.nextRound).n).end = here();
    for (const StepId exit : open.exits) stepAt(exit).to = here();
    m_loops.pop_back();
}

void Writer::loop(const Line& line) {
    Loop loop{Loop::Over::Ever};
    Reader in = readerOf(line);
    if (!attempt(line, [&] { readLoop(in, loop); })) excuseNamesOn(line);
    openLoop(loop, line);
    body(line);
    closeLoop(line);
}

void Writer::readLoop(Reader& in, Loop& loop) {
    if (in.take("repeat")) {
        in.likeThis("repeat 3 times");
        if (in.atEnd()) return;
        if (in.at("until") || in.at("while"))
            throw Fault(Say::tr(R"(write "repeat" by itself, and leave it with "if ...: stop")"));
        loop = {Loop::Over::Times, in.number()};
        in.expectNoun("times");
        in.finish();
        return;
    }
    in.likeThis("for each army in armies");
    in.expect("for each");
    Local& variable = m_draft.variable(m_plan, in.newName(), in.line().number);
    loop.slot = variable.slot;
    in.expect("in");
    const auto list =
        in.peek().isWord() ? m_draft.options.find(in.peek().text) : m_draft.options.end();
    if (list != m_draft.options.end() && item(m_book.options, list->second).isList) {
        in.next();
        in.teach(variable, {Type::Number});
        loop.over = Loop::Over::List;
        loop.option = list->second;
    } else if (const Value members = in.group(); members.type == Type::Number || in.at("to")) {
        in.likeThis("for each round in 1 to 3");
        in.teach(variable, {Type::Number});
        loop.over = Loop::Over::Range;
        loop.a = Reader::asNumber(members);
        in.expect("to");
        loop.b = in.number();
    } else {
        in.needGroup(members);
        loop.over = Loop::Over::Group;
        loop.a = in.assigned(variable, members);
        loop.it = m_draft.newIt();
        in.likeThis("for each side in sides by highest score");
        if (in.take("by")) loop.b = in.key({loop.it, members}, &variable);
    }
    in.finish();
}

/// A `stop` or a `skip`.
void Writer::leave(Reader& in) {
    const Token& word = in.next();
    if (m_loops.empty())
        throw Fault(Say::tr(R"(%1 only works inside a "repeat" or a "for each" of its own rule; )"
                            R"(to leave the rule, write "done")",
                            inQuotes(word.text)));
    const StepId jump = emit({.what = Do::Jump, .to = m_loops.back().nextRound}, in);
    if (word.is("stop")) m_loops.back().exits.push_back(jump);
}

std::int32_t Writer::ruleCalled(const std::string& name) {
    if (const auto found = m_draft.rules().find(name); found != m_draft.rules().end())
        return found->second;
    std::vector<std::string_view> known;
    if (m_draft.mistakes.maySuggest())
        for (const auto& [each, index] : m_draft.rules()) known.emplace_back(each);
    const std::string problem = Say::tr("there is no rule %1", inQuotes(name));
    if (const auto meant = m_draft.mistakes.closest(name, known)) {
        m_draft.mistakes.excuse("do " + std::string(*meant));
        throw Fault(problem + didYouMean(*meant), name);
    }
    throw Fault(problem + Say::tr("; write it under the heading %1", inQuotes("rule " + name)),
                name);
}

void Writer::call(Reader& in) {
    in.likeThis("do march with army, (roll + 1)");
    const std::string& name = in.word();
    const std::int32_t index = ruleCalled(name);
    Plan& rule = item(m_draft.plans, index);
    const std::size_t wanted = rule.block.parameters;
    std::vector<Value> given;
    if (in.take("with")) {
        do {
            const Shape shape = given.size() < wanted ? rule.locals[given.size()].shape : Shape{};
            if (!given.empty()
                && (in.at("+") || in.at("*") || in.at("/") || in.at("and")
                    || (isReserved(in.peek().text) && !in.isKnown(in.peek().text))))
                in.failWithExample(Say::tr("each value that a rule is given is one term, or is in "
                                           "brackets"));
            given.push_back(in.valueFor(shape, &Reader::term));
        } while (!in.atEnd());
    }
    in.finish();
    if (given.size() != wanted) {
        std::string heading = "rule " + name;
        for (std::size_t i = 0; i < std::min<std::size_t>(wanted, 20); ++i)
            heading += (i == 0 ? " with " : ", ") + rule.locals[i].name;
        throw Fault(Say::tr(R"(the heading is %1, so the values after "with" must number %2, not )"
                            R"(%3; put any sum in brackets)",
                            inQuotes(heading), wanted, given.size()),
                    {}, !rule.isSound);
    }
    for (std::size_t i = 0; i < wanted; ++i)
        emitLet(rule.locals[i], in.assigned(rule.locals[i], given[i]), in);
    emit({.what = Do::Call, .n = index}, in);
}

} // namespace albilande::rulebook
