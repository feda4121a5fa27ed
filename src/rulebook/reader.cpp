#include "rulebook/reader.h"

#include "core/say.h"
#include "core/spelling.h"

namespace albilande::rulebook {
namespace {

std::string misfit(const Value& value, const std::string& wanted) {
    return Say::tr("%1 is %2, but %3 is needed here", inQuotes(value.text), described(value),
                   wanted);
}

} // namespace

std::string wayBetween(const Value& value, Kind wanted, const std::string& before) {
    const std::string text(value.text);
    const auto write = [&](const char* property) { return didYouMean(before + property + text); };
    if (value.kind == Kind::Army && wanted == Kind::Faction) return write("faction of ");
    if (value.kind == Kind::Army && wanted == Kind::Place) return write("place of ");
    if (value.kind == Kind::Army && wanted == Kind::Unit) return write("units of ");
    if (value.kind == Kind::Place && wanted == Kind::Faction) return write("holder of ");
    if (value.kind == Kind::Faction && wanted == Kind::Place) return write("places of ");
    if (value.kind == Kind::Unit && wanted == Kind::Army) return write("army of ");
    if (value.kind == Kind::Battle && wanted == Kind::Place) return write("field of ");
    if (value.kind && value.kind != Kind::Battle && wanted == Kind::Army)
        return write("armies of ");
    return {};
}

Reader::Reader(Draft& draft, Plan* plan, const Line& line)
    : Cursor(line), m_draft(draft), m_plan(plan) {}

Value Reader::make(Op op, const Shape& shape, ExpressionId a, ExpressionId b, std::int32_t n,
                   ExpressionId c) {
    const Expression made{
        op, shape.type.value_or(Type::Group), shape.kind.value_or(Kind{}), n, a, b, c};
    return {shape, m_draft.add(made, line().number)};
}

ExpressionId Reader::constant(std::int32_t n) {
    return make(Op::Constant, {Type::Number}, kAbsent, kAbsent, n).id;
}

ExpressionId Reader::sum(Op op, ExpressionId a, ExpressionId b) {
    return make(op, {Type::Number}, a, b).id;
}

ExpressionId Reader::truth(Op op, ExpressionId a, ExpressionId b) {
    return make(op, {Type::Truth}, a, b).id;
}

Value Reader::labelled(Value value, std::size_t start) const {
    value.text = since(start);
    return value;
}

ExpressionId Reader::asNumber(const Value& value) {
    if (value.mayBe(Type::Number)) return value.id;
    std::string message = misfit(value, Say::tr("a number"));
    if (value.type == Type::Group)
        message += Say::tr(R"(; to count a group, put "number of" before it)");
    throw Fault(message);
}

ExpressionId Reader::asTruth(const Value& value) const {
    if (value.mayBe(Type::Truth)) return value.id;
    const std::string text(value.text);
    const Op op = item(m_draft.book.expressions, value.id).op;
    std::string better = inQuotes(text + " > 0");
    if (value.type == Type::Group) better = inQuotes(text + " is not empty");
    if (value.type == Type::Word) better = inQuotes(text + " is " + value.words.front());
    if (op == Op::AtLeast) better = Say::tr(R"("is at least" or ">=")");
    if (op == Op::AtMost) better = Say::tr(R"("is at most" or "<=")");
    throw Fault(misfit(value, Say::tr("a yes or no")) + Say::tr("; write %1", better));
}

void Reader::needGroup(const Value& value) const {
    if (!value.mayBe(Type::Group))
        failWithExample(misfit(value, Say::tr("a group of factions, places, armies or units")));
}

ExpressionId Reader::asThings(const Value& value, std::initializer_list<Kind> kinds) {
    if (!value.type) return value.id;
    if (value.type == Type::Group) {
        if (!value.kind) return make(Op::None, {Type::Group, *kinds.begin()}).id;
        if (std::ranges::count(kinds, *value.kind) > 0) return value.id;
    }
    std::vector<std::string> wanted;
    for (const Kind kind : kinds) wanted.push_back(oneOf(kind));
    const std::string message = misfit(value, alternatives({wanted.begin(), wanted.end()}));
    const std::string way = wayBetween(value, *kinds.begin());
    if (way.empty()) failWithExample(message);
    throw Fault(message + way);
}

ExpressionId Reader::asShape(const Value& value, const Shape& shape) {
    if (!value.type || !shape.type) return value.id;
    if (shape.kind) return asThings(value, {*shape.kind});
    if (shape.type == Type::Number) return asNumber(value);
    if (shape.type == Type::Truth) return asTruth(value);
    if (value.type != shape.type || value.words != shape.words)
        throw Fault(
            misfit(value, shape.type == Type::Group ? Say::tr("a group") : described(shape)));
    return value.id;
}

void Reader::teach(Local& variable, const Shape& shape) {
    Shape& known = variable.shape;
    if (!shape.type || known == shape || (variable.isFixed && !known.type)) return;
    const bool groups = known.type == Type::Group && shape.type == Type::Group;
    if (groups && !shape.kind) return;
    if (known.type && (!groups || known.kind))
        throw Fault(Say::tr("%1 is given %2 here, but %3 on line %4; a name holds one sort of "
                            "thing throughout its rule, so use another",
                            inQuotes(variable.name), described(shape), described(known),
                            variable.line));
    known = shape;
    variable.line = m_draft.learntAt = line().number;
}

ExpressionId Reader::assigned(Local& variable, const Value& value) {
    teach(variable, value);
    return asShape(value, variable.shape);
}

Value Reader::valueFor(const Shape& shape, Value (Reader::*level)()) {
    if (shape.type != Type::Word || !peek().isWord() || peek(1).is("of")) return (this->*level)();
    const std::string& name = peek().text;
    if (const auto found = std::ranges::find(shape.words, name); found != shape.words.end()) {
        next();
        const auto index = static_cast<std::int32_t>(found - shape.words.begin());
        return labelled(make(Op::Constant, shape, kAbsent, kAbsent, index), position() - 1);
    }
    const Trait* ofIt =
        m_context.it ? m_draft.properties.find(name, m_context.it->shape.kind) : nullptr;
    if (isOwn(name) || (ofIt && ofIt->shape.type == Type::Word)) return (this->*level)();
    throw Fault(Say::tr("%1 is not one of the words that fit here%2", inQuotes(name),
                        hintFor(name, {shape.words.begin(), shape.words.end()})));
}

std::int32_t Reader::route() {
    const std::string& name = word();
    // Other routes are the scenario's to name, so only a slip of one letter is taken for a slip.
    for (const std::string_view known : {"land", "fleet"}) {
        const bool swapped = std::ranges::is_permutation(name, known) && name.front() == known[0];
        const auto [mine, theirs] = std::ranges::mismatch(name, known);
        const std::string_view rest(mine, name.end());
        const std::string_view wanted(theirs, known.end());
        const auto tail = [](std::string_view text) { return text.substr(text.empty() ? 0 : 1); };
        const bool slip =
            tail(rest) == wanted || rest == tail(wanted) || tail(rest) == tail(wanted);
        if (name != known && (swapped || slip))
            throw Fault(Say::tr("there is no route %1%2", inQuotes(name), didYouMean(known)));
    }
    return m_draft.routeCalled(name, line().number);
}

Text Reader::text() {
    Text result;
    for (std::string_view rest = quoted(); !rest.empty();) {
        const std::size_t open = rest.find_first_of("{}");
        if (open == std::string_view::npos) {
            result.parts.push_back({std::string(rest)});
            break;
        }
        const std::size_t close = rest.find_first_of("{}", open + 1);
        if (rest[open] != '{' || close == std::string_view::npos || rest[close] != '}')
            throw Fault(
                Say::tr(R"(a brace in %1 has no partner; they go in pairs, as in "{winner}")",
                        inQuotes(rest)));
        result.parts.push_back(shownPart(rest.substr(open + 1, close - open - 1)));
        result.parts.back().literal = rest.substr(0, open);
        rest.remove_prefix(close + 1);
    }
    return result;
}

Text::Part Reader::shownPart(std::string_view inside) {
    LexedLine lexed = lex(inside);
    if (!lexed.problem.empty()) throw Fault(lexed.problem);
    if (lexed.tokens.empty() || lexed.comment != std::string_view::npos)
        throw Fault(Say::tr(R"(braces need something to show, as in "{winner}")"));
    const Line part{line().number, inside, std::move(lexed.tokens)};
    const bool itHasDate = m_context.it && m_context.it->shape.kind
                           && m_draft.properties.find("date", m_context.it->shape.kind);
    if (part.tokens.size() == 1 && part.token(0).is("date") && !isOwn("date") && !itHasDate)
        return {.showsDate = true};

    Reader reader(m_draft, m_plan, part);
    reader.m_context.it = m_context.it;
    const Value shown = reader.value();
    reader.finish();
    if (shown.type == Type::Truth)
        throw Fault(Say::tr(R"(%1 is a yes or no, and braces show only names, numbers and words; )"
                            R"(use "if" to say one thing or another)",
                            inQuotes(inside)));
    return {.shown = shown.id, .words = shown.words};
}

} // namespace albilande::rulebook
