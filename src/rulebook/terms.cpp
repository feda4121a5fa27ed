#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

#include <utility>

// The tightest parts of an expression: brackets, and the words that stand before a single term.

namespace albilande::rulebook {

Value Reader::term() {
    constexpr int kMostPrefixes = 100;
    if (++m_context.prefixes > kMostPrefixes)
        throw Fault(Say::tr(R"(this is longer than the limit of %1 parts in a row; work some of )"
                            R"(it out first with "let")",
                            kMostPrefixes));
    const std::size_t start = position();
    Value result = unlabelledTerm();
    --m_context.prefixes;
    return labelled(std::move(result), start);
}

Value Reader::unlabelledTerm() {
    if (peek().isNumber()) {
        if (peek(1).is("d") && peek(1).begin == peek().end)
            throw Fault(Say::tr(R"(dice are rolled in a step of their own, such as "roll 1d6 for )"
                                R"(luck"; after it, "roll" is their total)"));
        return {{Type::Number}, constant(next().number)};
    }
    if (take("(")) return bracketed();
    if (take("-")) return {{Type::Number}, negated(asNumber(term()))};
    if (atMarkedGroup()) return marked();
    if (!peek().isWord() || (isReserved(peek().text) && !isKnown(peek().text)))
        lacks(Say::tr("a name or a number"));
    if (peek(1).is("of")) return phraseWithOf();
    if (auto phrase = setPhrase()) return std::move(*phrase);
    return bareName(next().text);
}

Value Reader::bracketed() {
    const Context outer = enter();
    m_context.inIf = m_context.inWhere = false;
    Value inside = value();
    m_context = outer;
    if (atEnd()) throw Fault(Say::tr(R"~(a "(" is not closed; add a ")")~"));
    if (!take(")")) finish();
    return inside;
}

Value Reader::phraseWithOf() {
    const std::string& name = next().text;
    next();
    const Value owner = term();
    if (name == "odds" && take("against")) {
        const ExpressionId a = asThings(owner, {Kind::Faction, Kind::Army});
        return make(Op::Odds, {Type::Number}, a,
                    asThings(term(), {Kind::Faction, Kind::Army, Kind::Place}));
    }
    if (m_draft.properties.find(name, owner.kind)) return property(name, owner);
    if (name == "odds") lacks(inQuotes("against"));
    if (name != "number" && name != "first" && name != "last") return property(name, owner);
    needGroup(owner);
    if (name == "number") return make(Op::Count, {Type::Number}, owner.id);
    return make(name == "first" ? Op::First : Op::Last, owner, owner.id);
}

/// A rulebook may use the first word of any of these as a name, so the rest has to be there.
std::optional<Value> Reader::setPhrase() {
    const bool own = isOwn(peek().text);
    const bool isName = own || m_draft.properties.has(peek().text);
    const bool leads = isName ? startsGroup(1) && !peek(1).afterComma : true;
    if (at("total") && leads && (!isName || peek(2).is("of"))) {
        next();
        const bool before = std::exchange(m_context.saysTotal, true);
        const ExpressionId id = asNumber(term());
        m_context.saysTotal = before;
        return Value{{Type::Number}, id};
    }
    if (leads && take("all")) {
        const bool before = std::exchange(m_context.saysAll, true);
        Value things = term();
        m_context.saysAll = before;
        needGroup(things);
        return things;
    }
    if (take("faces up to")) return make(Op::FacesUpTo, {Type::Number}, asNumber(term()));
    if (!(isName && line().token(0).is("take")) && take("faces from"))
        return make(Op::FacesFrom, {Type::Number}, asNumber(term()));
    if (at("distance from") && (!isName || comesLater("to"))) {
        expect("distance from");
        const ExpressionId from = asThings(term(), {Kind::Place});
        expect("to");
        return make(Op::Distance, {Type::Number}, from, asThings(term(), {Kind::Place}));
    }
    if (take("sideways retreats from")) return retreats(Op::SidewaysRetreats);
    if (at("retreats from") && (!isName || comesLater("avoiding"))) {
        expect("retreats from");
        return retreats(Op::Retreats);
    }
    return std::nullopt;
}

Value Reader::retreats(Op op) {
    const std::string_view outer =
        likeThis("retreats from field in (roll + 1) steps avoiding none");
    const ExpressionId from = asThings(term(), {Kind::Place});
    expect("in");
    const ExpressionId steps = asNumber(term());
    expectNoun("steps");
    expect("avoiding");
    const ExpressionId barred = asThings(term(), {Kind::Place});
    likeThis(outer);
    return make(op, {Type::Group, Kind::Place}, from, steps, 0, barred);
}

bool Reader::comesLater(std::string_view word) const {
    constexpr std::size_t kFarthest = 200;
    for (std::size_t ahead = 1; ahead < kFarthest; ++ahead)
        if (peek(ahead).is(word)) return true;
    return false;
}

bool Reader::startsGroup(std::size_t ahead) const {
    static constexpr auto kLinks = names("from", "to", "by", "at", "for", "times", "steps");
    if (peek(ahead).isQuoted()) ++ahead;
    const Token& token = peek(ahead);
    if (!token.isWord()) return token.is("(");
    const bool acts = isVerb(token) && !token.is("field") && !peek(ahead + 1).is("of");
    return isKnown(token.text) && !isAmong(token.text, kLinks) && !acts;
}

} // namespace albilande::rulebook
