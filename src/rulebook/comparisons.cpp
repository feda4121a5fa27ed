#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

// The loosest parts of an expression: "or", "and", "not" and the comparisons.

namespace albilande::rulebook {

ExpressionId Reader::condition() {
    m_context.inIf = true;
    const Value whole = value();
    m_context.inIf = false;
    // A slip further on may be why it is no truth yet.
    if (!peek().isQuoted()) finish();
    return asTruth(whole);
}

Value Reader::value() {
    const std::size_t start = position();
    Value left = conjunction();
    while (take("or")) {
        const Value right = conjunction();
        const ExpressionId a = asTruth(left);
        left = labelled(make(Op::Or, {Type::Truth}, a, joinedTruth(left, right)), start);
    }
    return left;
}

Value Reader::conjunction() {
    const std::size_t start = position();
    Value left = negation();
    while (take("and")) {
        const Value right = negation();
        if (left.type == Type::Group && right.type == Type::Group)
            throw Fault(Say::tr(R"("and" joins conditions, and these are groups; to put them )"
                                R"(together write "plus", or to test one "is not empty")"));
        const ExpressionId a = asTruth(left);
        left = labelled(make(Op::And, {Type::Truth}, a, joinedTruth(left, right)), start);
    }
    return left;
}

/// Catches "roll = 5 or 6".
ExpressionId Reader::joinedTruth(const Value& left, const Value& right) const {
    const Expression& first = item(m_draft.book.expressions, left.id);
    const bool equal = first.op == Op::Equal && right.type == Type::Number;
    if (equal || (first.op == Op::IsSame && right.type == Type::Group))
        throw Fault(
            Say::tr("%1 is %2, not a yes or no; write each comparison in full, as in: %3",
                    inQuotes(right.text), described(right),
                    equal ? "roll = 5 or roll = 6" : "winner is attacker or winner is none"));
    return asTruth(right);
}

Value Reader::negation() {
    const std::size_t start = position();
    std::size_t nots = 0;
    while (take("not")) ++nots;
    Value result = comparison();
    for (; nots > 0; --nots)
        result = labelled(make(Op::Not, {Type::Truth}, asTruth(result)), start);
    return result;
}

Value Reader::comparison() {
    const std::size_t start = position();
    Value left = group();
    if (!isComparison(peek()) || (peek(1).is("no") && peek(2).is("longer"))) return left;
    const std::string& sign = next().text;
    ExpressionId id = kAbsent;
    if (sign.front() == '<' || sign.front() == '>') {
        id = ordered(left, sign);
    } else {
        const bool denied = sign == "!=" || (sign != "=" && take("not"));
        try {
            id = likeness(left, denied);
        } catch (Fault& fault) {
            // What may follow "is" depends on what comes before it.
            fault.follows = fault.follows || !left.type;
            throw;
        }
    }
    return labelled({{Type::Truth}, id}, start);
}

ExpressionId Reader::compared(ExpressionId a, std::string_view sign, ExpressionId b) {
    if (sign == "=") return truth(Op::Equal, a, b);
    if (sign == "<") return truth(Op::Less, a, b);
    if (sign == ">") return truth(Op::Less, b, a);
    if (sign == "!=") return truth(Op::Not, compared(a, "=", b));
    return truth(Op::Not, compared(a, sign == "<=" ? ">" : "<", b));
}

ExpressionId Reader::ordered(const Value& left, std::string_view sign) {
    const ExpressionId a = asNumber(left);
    const Op op = item(m_draft.book.expressions, a).op;
    if (!peek().isQuoted() || (op != Op::Year && op != Op::Period))
        return compared(a, sign, number());
    const std::int32_t name = m_draft.nameCalled(next().text, line().number);
    const Op lookUp = op == Op::Year ? Op::YearNamed : Op::PeriodNamed;
    return compared(a, sign, make(lookUp, {Type::Number}, kAbsent, kAbsent, name).id);
}

/// What follows "is" or "is not".
ExpressionId Reader::likeness(const Value& left, bool denied) {
    if (take("at least")) return ordered(left, denied ? "<" : ">=");
    if (take("at most")) return ordered(left, denied ? ">" : "<=");
    if (peek().isWord() && peek(1).is("than"))
        throw Fault(Say::tr(R"(%1 is not in the language; compare numbers with ">" or "<")",
                            inQuotes(peek().text + " than")));
    if (const auto word = pickedWord(left)) return denied ? truth(Op::Not, *word) : *word;
    if (left.mayBe(Type::Group)) return likenessOfGroup(left, denied);
    if (left.type == Type::Number) {
        if (at("none") || at("empty"))
            throw Fault(Say::tr("%1 is a number, and only a group can be empty; compare it with 0",
                                inQuotes(left.text)));
        return ordered(left, denied ? "!=" : "=");
    }
    return compared(left.id, denied ? "!=" : "=", asShape(valueFor(left, &Reader::group), left));
}

ExpressionId Reader::likenessOfGroup(const Value& left, bool denied) {
    const auto unlessDenied = [&](ExpressionId id) { return denied ? truth(Op::Not, id) : id; };
    if (take("none") || take("nobody") || take("empty"))
        return unlessDenied(truth(Op::IsEmpty, left.id));

    Op op = denied ? Op::NoneIn : Op::AllIn;
    Value right;
    if (take("in")) {
        right = group();
        needGroup(right);
    } else if (peek().isQuoted() && !startsGroup(1)) {
        right = troopNamed();
    } else if (atMarkOf(left)) {
        const Trait& mark = markFor(left);
        right = make(mark.op, mark.shape, kAbsent, kAbsent, mark.n);
    } else {
        if (left.picked && peek().isWord() && !isKnown(peek().text) && !peek(1).is("of")) {
            const std::vector<std::string>& words = left.picked->pickWords;
            unknownName(peek().text, std::vector<std::string_view>(words.begin(), words.end()));
        }
        op = Op::IsSame;
        right = group();
        if (left.type && right.type == Type::Number) asNumber(left);
        if (left.type) needGroup(right);
    }
    const Kind kind = left.kind.value_or(right.kind.value_or(Kind{}));
    if (!left.type) return truth(op, left.id, right.id);
    if (right.text.empty() && right.kind != kind) asThings(left, {*right.kind});
    const ExpressionId a = asThings(left, {kind});
    const ExpressionId id = truth(op, a, asThings(right, {kind}));
    return op == Op::IsSame ? unlessDenied(id) : id;
}

bool Reader::atMarkOf(const Value& left) const {
    if (!peek().isWord() || peek(1).is("of") || startsGroup(1)) return false;
    const std::string& name = peek().text;
    const auto ofTheWar = m_draft.ofTheWar.find(name);
    if (const Local* variable = local(name); variable && variable->shape.type) return false;
    if (ofTheWar != m_draft.ofTheWar.end() && ofTheWar->second.shape.kind == left.kind)
        return false;
    return m_draft.marks.find(name, left.kind)
           || (m_draft.marks.has(name) && !m_draft.properties.has(name));
}

/// "PICK is WORD". A word that would fit as a mark or a variable is read as that.
std::optional<ExpressionId> Reader::pickedWord(const Value& left) {
    if (!left.picked || !peek().isWord() || peek(1).is("of")) return std::nullopt;
    const std::string& name = peek().text;
    const std::vector<std::string>& words = left.picked->pickWords;
    const auto found = std::ranges::find(words, name);
    if (found == words.end()) return std::nullopt;
    if (left.kind) {
        const Local* other = local(name);
        if (isReserved(name) || m_draft.marks.find(name, left.kind)) return std::nullopt;
        if (other && other != left.picked && other->shape.kind == left.kind) return std::nullopt;
    }
    next();
    const ExpressionId taken = valueOf(*local('#' + left.picked->name)).id;
    return compared(taken, "=", constant(static_cast<std::int32_t>(found - words.begin()) + 1));
}

} // namespace albilande::rulebook
