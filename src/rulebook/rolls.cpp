#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/writer.h"

// Rolls, their modifiers, and the tables that read them.

namespace albilande::rulebook {
namespace {

/// The sides of a die written as "d6", which is one word.
std::optional<int> sidesIn(const Token& token) {
    if (!token.isWord() || !token.text.starts_with('d')) return std::nullopt;
    const auto sides = parseInteger(std::string_view(token.text).substr(1));
    return sides && *sides <= limits::kLargestNumber ? sides : std::nullopt;
}

RollModifier readModifier(Reader& in) {
    in.likeThis(R"(+ 1 for each of armies of side "support" if turn > 1)");
    const bool minus = in.next().is("-");
    RollModifier modifier;
    const bool plain = in.peek().isNumber();
    const std::size_t start = in.position();
    modifier.amount = in.number();
    const bool isLiteral = plain && in.position() == start + 1;
    modifier.ofDice = in.takeEither("dice", "die");
    modifier.takesDice = modifier.ofDice && minus;
    if (modifier.ofDice && !isLiteral)
        modifier.amount = in.sum(Op::AtLeast, modifier.amount, in.constant(0));
    if (minus) modifier.amount = in.negated(modifier.amount);
    if (in.take("for")) {
        in.expect("each of");
        const Value counted = in.group();
        in.needGroup(counted);
        modifier.forEach = counted.id;
    }
    modifier.why = in.textIfAny();
    if (in.take("if")) modifier.condition = in.condition();
    in.finish();
    return modifier;
}

} // namespace

const std::string& topicOf(Reader& in) {
    const std::string& topic = in.word();
    if (isAmong(topic,
                names("result", "muster", "card", "hire", "terrain", "weather", "by_hand", "undo")))
        in.report(Say::tr("the program uses %1 itself, so a question cannot be called that; choose "
                          "another name, such as %2",
                          inQuotes(topic), inQuotes("the_" + topic)));
    return topic;
}

void Writer::roll(Reader& in, const Value* who) {
    RollStep step;
    if (!attempt(in.line(), [&] { readRoll(in, who, step); }))
        step.needs = in.constant(0); // so that what reads `passed` is not blamed
    bool strayed = false;
    for (const Line& line : in.line().children)
        attempt(line, [&] {
            Reader under = readerOf(line);
            const bool isNote = line.tokens.size() == 1 && under.peek().isQuoted();
            if (!isNote && !under.at("+") && !under.at("-")) {
                excuseNamesOn(line);
                throw Fault(
                    Say::tr(R"(only modifiers, which begin with "+" or "-", and quotations go )"
                            R"(under a roll; put steps and "on" lines level with it)"),
                    {}, std::exchange(strayed, true));
            }
            if (isNote)
                step.notes.push_back(under.text());
            else
                step.modifiers.push_back(readModifier(under));
            if (!line.children.empty())
                throw Fault(Say::tr("nothing can be nested in this line; put each modifier on a "
                                    "line of its own, level with the others"));
        });
    emit({.what = Do::Roll, .n = append(m_book.rolls, std::move(step))}, in);
}

void Writer::readRoll(Reader& in, const Value* who, RollStep& step) {
    in.likeThis(R"(side rolls 2d6 for luck, needing 7 "Is {side} lucky?")");
    if (who) step.who = in.asThings(*who, {Kind::Faction, Kind::Army});
    if (in.at("for") || in.at("a") || in.atEnd()) in.lacks(Say::tr("something such as 2d6"));
    const bool oneDie = sidesIn(in.peek()) && !in.isOwn(in.peek().text);
    if (in.peek().isNumber() && in.peek(1).is("d"))
        step.count = in.constant(in.next().number);
    else
        step.count = oneDie ? in.constant(1) : in.number();
    if (const auto sides = sidesIn(in.peek())) {
        in.next();
        step.sides = in.constant(*sides);
    } else {
        in.expect("d");
        step.sides = Reader::asNumber(in.term());
    }
    while (in.at("+") || in.at("-")) {
        const bool minus = in.next().is("-");
        const ExpressionId amount = Reader::asNumber(in.product());
        step.modifiers.push_back({minus ? in.negated(amount) : amount});
    }
    in.expect("for");
    step.topic = topicOf(in);
    if (in.take("needing")) step.needs = in.number();
    step.question = in.textIfAny();
    step.button = in.textIfAny();
    in.finish();
}

/// What follows an `on`, as a test of the roll.
ExpressionId Writer::tableRow(Reader& in) {
    in.likeThis("on 1 to 2, on 3, 4, on 5 or more, or on 2 or less");
    const auto against = [&](std::string_view sign, ExpressionId bound) {
        return in.compared(in.sum(Op::Roll, kAbsent), sign, bound);
    };
    ExpressionId row = kAbsent;
    do {
        if (row != kAbsent && in.at("-") && !in.peek().afterComma)
            throw Fault(Say::tr(R"(a run of numbers is written with "to", as in "on 1 to 3")"));
        const ExpressionId first = Reader::asNumber(in.term());
        ExpressionId fits = kAbsent;
        if (in.take("or more")) {
            fits = against(">=", first);
        } else if (in.take("or less")) {
            fits = against("<=", first);
        } else if (in.take("to")) {
            const ExpressionId last = Reader::asNumber(in.term());
            const Expression low = item(m_book.expressions, first);
            const Expression high = item(m_book.expressions, last);
            if (low.op == Op::Constant && high.op == Op::Constant && low.n > high.n)
                throw Fault(
                    Say::tr("the lower number comes first; write \"on %1 to %2\"", high.n, low.n));
            const ExpressionId above = against(">=", first);
            fits = in.truth(Op::And, above, against("<=", last));
        } else {
            fits = against("=", first);
        }
        row = row == kAbsent ? fits : in.truth(Op::Or, row, fits);
    } while (in.peek().isNumber() || in.at("-") || in.at("(")
             || (in.peek().isWord() && in.isOwn(in.peek().text)));
    in.finish();
    return row;
}

} // namespace albilande::rulebook
