#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

// The properties and marks in an expression.

namespace albilande::rulebook {

bool Reader::atMarkedGroup() const {
    if (peek().isQuoted()) return !peek(1).isQuoted() && startsGroup(1);
    const std::string& name = peek().text;
    if (!m_draft.marks.has(name)) return false;
    if (isOwn(name) || m_draft.properties.has(name)) return startsGroup(1) && !peek(1).afterComma;
    return startsGroup(1) || (peek(1).isWord() && !isReserved(peek(1).text));
}

Value Reader::marked() {
    const std::size_t start = position();
    const bool byName = next().isQuoted();
    const Value things = term();
    needGroup(things);
    const std::size_t end = position();
    moveTo(start);
    Value all;
    if (byName) {
        all = troopNamed();
    } else {
        const Trait& mark = markFor(things);
        all = make(mark.op, mark.shape, kAbsent, kAbsent, mark.n);
    }
    moveTo(end);
    // Several kinds may have a mark of one name, so it says nothing of a kind that is not known.
    if (!things.kind && m_draft.marks.called(line().token(start).text).size() > 1)
        return make(Op::None, things);
    return make(Op::Among, all, asShape(things, all), all.id);
}

Value Reader::troopNamed() {
    return make(Op::OfTroopNamed, {Type::Group, Kind::Unit}, kAbsent, kAbsent,
                m_draft.nameCalled(quoted(), line().number));
}

const Trait& Reader::markFor(const Shape& shape) {
    const std::string& name = word();
    if (const Trait* mark = m_draft.marks.find(name, shape.kind)) return *mark;
    if (const Trait* other = m_draft.marks.find(name, std::nullopt))
        throw Fault(Say::tr("%1 cannot be %2; only %3 can", oneOf(*shape.kind), inQuotes(name),
                            oneOf(*other->owner)),
                    name);
    const std::string problem = Say::tr("there is no mark %1", inQuotes(name));
    if (m_draft.mistakes.maySuggest())
        if (const auto meant = m_draft.mistakes.closest(name, m_draft.marks.namesFor(shape.kind)))
            throw Fault(problem + didYouMean(*meant), name);
    const Kind kind = shape.kind.value_or(Kind::Place);
    const std::string declaration =
        (kind == Kind::Army ? "an " : "a ") + std::string(nameOf(kind)) + " may be " + name;
    throw Fault(problem + Say::tr("; declare it with %1", inQuotes(declaration)), name);
}

const Trait& Reader::propertyOf(const std::string& name, const Value& owner) const {
    const Trait* trait = m_draft.properties.find(name, owner.kind);
    if (m_draft.properties.has(name)) needGroup(owner);
    if (trait) return *trait;
    if (const Trait* other = m_draft.properties.find(name, std::nullopt))
        throw Fault(Say::tr("%1 is %2, and only %3 has %4", inQuotes(owner.text), described(owner),
                            oneOf(*other->owner), inQuotes(name))
                        + wayBetween(owner, *other->owner, name + " of "),
                    name);
    if (m_draft.marks.has(name))
        throw Fault(Say::tr(R"(%1 is a mark, and takes no "of"; write %2)", inQuotes(name),
                            inQuotes(name + ' ' + std::string(owner.text))));
    if (m_draft.ofTheWar.contains(name))
        throw Fault(
            Say::tr(R"(%1 belongs to the war; write it by itself, with no "of")", inQuotes(name)));
    const std::string problem = Say::tr("there is no property %1", inQuotes(name));
    if (m_draft.mistakes.maySuggest()) {
        std::vector<std::string_view> known = m_draft.properties.namesFor(owner.kind);
        known.insert(known.end(), {"number", "first", "last"});
        if (const auto meant = m_draft.mistakes.closest(name, known))
            throw Fault(problem + didYouMean(*meant), name);
    }
    if (owner.kind == Kind::Battle)
        throw Fault(problem + hintFor(name, m_draft.properties.namesFor(owner.kind)), name);
    const std::string declaration =
        "each " + std::string(nameOf(owner.kind.value_or(Kind{}))) + " has " + name + " = 0";
    throw Fault(problem + Say::tr("; declare it with %1", inQuotes(declaration)), name);
}

Value Reader::property(const std::string& name, const Value& owner) {
    const Trait& trait = propertyOf(name, owner);
    const auto differs = [&](const Trait& other) { return other.shape != trait.shape; };
    if (!owner.kind && std::ranges::any_of(m_draft.properties.called(name), differs)) {
        if (!owner.type) return make(Op::None, {});
        throw Fault(
            Say::tr("%1 is always empty, so it has no %2", inQuotes(owner.text), inQuotes(name)));
    }
    if (owner.isWhole && trait.shape.type == Type::Number && !m_context.saysTotal) {
        const std::string phrase = name + " of " + std::string(owner.text);
        throw Fault(Say::tr(R"(%1 would add up all of them; write %2 if you mean that, or pick )"
                            R"(some out with "where")",
                            inQuotes(phrase), inQuotes("total " + phrase)));
    }

    ExpressionId of = asThings(owner, {*trait.owner});
    const auto through = [&](Property step, Kind kind) {
        return make(Op::PropertyOf, {Type::Group, kind}, of, kAbsent, static_cast<int>(step)).id;
    };
    if (trait.owner == Kind::Army && trait.op == Op::PropertyOf && name == "side")
        of = through(Property::Faction, Kind::Faction);
    if (trait.owner == Kind::Army && trait.op == Op::Strength) {
        const Shape units{Type::Group, Kind::Unit};
        const Value fit = make(Op::Marked, units, kAbsent, kAbsent, static_cast<int>(Mark::Fit));
        of = make(Op::Among, units, through(Property::Units, Kind::Unit), fit.id).id;
    }
    return make(trait.op, trait.shape, of, kAbsent, trait.n);
}

} // namespace albilande::rulebook
