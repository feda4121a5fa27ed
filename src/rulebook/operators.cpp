#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

// The middle of an expression: what joins groups, and what joins numbers.

namespace albilande::rulebook {

Reader::Context Reader::enter() {
    Context outer = m_context;
    if (++m_context.nests > kDeepestNest)
        throw Fault(Say::tr(R"(this is nested deeper than the limit of %1; work some of it out )"
                            R"(first with "let")",
                            kDeepestNest));
    return outer;
}

Value Reader::group() {
    const std::size_t start = position();
    Value left = amount();
    while (continuesGroup(left)) left = labelled(narrowed(left), start);
    return left;
}

bool Reader::continuesGroup(const Value& left) const {
    if (!at("among") && !at("plus") && !at("except") && !at("within") && !at("where")
        && !at("with highest") && !at("with lowest"))
        return false;
    // A `where` runs only as far as its truth can. The rest is for the group that it narrows.
    const bool fits = left.mayBe(Type::Group)
                      && (!at("within") || left.kind.value_or(Kind::Place) == Kind::Place);
    if (fits || m_context.inWhere) return fits;
    if (left.type == Type::Group) return true;

    const std::string problem =
        Say::tr("%1 is %2, but %3 needs a group before it", inQuotes(left.text), described(left),
                inQuotes(peek().text));
    if (item(m_draft.book.expressions, left.id).op == Op::Count)
        throw Fault(problem
                    + Say::tr("; put what is counted in brackets, as in: %1",
                              "number of (places " + peek().text + " ...)"));
    if (at("plus")) throw Fault(problem + Say::tr(R"(; add numbers with "+")"));
    throw Fault(problem + Say::tr("; put the group and what narrows it in brackets"));
}

Value Reader::narrowed(const Value& left) {
    if (take("among")) return combined(Op::Among, left, amount());
    if (take("plus")) return combined(Op::Plus, left, amount());
    if (take("except")) return combined(Op::Except, left, amount());
    if (take("within")) return inRange(left);
    if (take("where")) return filtered(left);
    expect("with");
    const Subject subject{m_draft.newIt(), left};
    const ExpressionId by = key(subject);
    return make(Op::Highest, left, left.id, by, subject.slot);
}

Value Reader::combined(Op op, const Value& left, const Value& right) {
    needGroup(right);
    const Shape shape{left.type ? left.type : right.type, left.kind ? left.kind : right.kind};
    const ExpressionId a = asShape(left, shape);
    return make(op, shape, a, asShape(right, shape));
}

Value Reader::inRange(const Value& left) {
    const ExpressionId places = asThings(left, {Kind::Place});
    const ExpressionId steps = asNumber(amount());
    expectNoun("steps");
    expect("of");
    const ExpressionId from = asThings(amount(), {Kind::Place});
    std::int32_t by = kByLand;
    if (!at("by highest") && !at("by lowest") && take("by")) by = route();
    const Shape shape{Type::Group, Kind::Place};
    return make(Op::Among, shape, places, make(Op::Within, shape, from, steps, by).id);
}

Value Reader::filtered(const Value& left) {
    if (m_context.inIf)
        throw Fault(Say::tr(R"(in an "if", a "where" needs brackets to show how far it runs; )"
                            R"(write %1)",
                            inQuotes('(' + std::string(left.text) + " where ...)")));
    const Context outer = enter();
    const std::int32_t slot = m_draft.newIt();
    m_context.it = Subject{slot, left};
    m_context.inWhere = true;
    m_context.saysAll = m_context.saysTotal = false;
    const ExpressionId test = asTruth(value());
    m_context = outer;
    return make(Op::Where, left, left.id, test, slot);
}

ExpressionId Reader::key(const Subject& subject, const Local* alias) {
    const bool lowest = take("lowest");
    if (!lowest && !take("highest")) lacks(Say::tr(R"("highest" or "lowest")"));
    const Context outer = enter();
    m_context.it = subject;
    m_context.saysAll = m_context.saysTotal = false;
    if (alias) {
        m_context.alias = alias;
        m_context.aliased = subject;
    }
    const ExpressionId by = asNumber(amount());
    m_context = outer;
    return lowest ? negated(by) : by;
}

Value Reader::amount() {
    const std::size_t start = position();
    Value left = addition();
    while (at("at most") || at("at least")) {
        const Op op = peek(1).is("most") ? Op::AtMost : Op::AtLeast;
        moveTo(position() + 2);
        left = labelled(arithmetic(op, left, addition()), start);
    }
    return left;
}

Value Reader::addition() {
    const std::size_t start = position();
    Value left = product();
    while (at("+") || at("-")) {
        const Op op = next().is("+") ? Op::Add : Op::Subtract;
        const Value right = product();
        if (left.type == Type::Group && right.type == Type::Group)
            throw Fault(Say::tr("%1 is for numbers, and these are groups; write %2",
                                inQuotes(op == Op::Add ? "+" : "-"),
                                inQuotes(op == Op::Add ? "plus" : "except")));
        left = labelled(arithmetic(op, left, right), start);
    }
    return left;
}

Value Reader::product() {
    const std::size_t start = position();
    Value left = term();
    while (at("*") || at("/")) {
        const Op op = next().is("*") ? Op::Multiply : Op::Divide;
        left = labelled(arithmetic(op, left, term()), start);
    }
    return left;
}

Value Reader::arithmetic(Op op, const Value& left, const Value& right) {
    const ExpressionId a = asNumber(left);
    return make(op, {Type::Number}, a, asNumber(right));
}

} // namespace albilande::rulebook
