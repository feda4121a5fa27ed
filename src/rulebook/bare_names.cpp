#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

// What a name means when it stands by itself.

namespace albilande::rulebook {

bool Reader::isOwn(std::string_view name) const {
    return local(name) || m_draft.options.contains(name) || m_draft.ofTheWar.contains(name);
}

bool Reader::isKnown(std::string_view name) const {
    static constexpr auto kOpenings = names("number", "first", "last", "total", "all", "faces",
                                            "distance", "retreats", "sideways", "odds", "asked");
    return isOwn(name) || isAmong(name, standingNames()) || isAmong(name, kOpenings)
           || m_draft.properties.has(name) || m_draft.marks.has(name);
}

Value Reader::bareName(const std::string& name) {
    if (auto own = ownName(name)) return std::move(*own);
    if (auto standing = standingName(name)) return std::move(*standing);
    if (const auto& it = m_context.it) {
        const Trait* trait = m_draft.properties.find(name, it->shape.kind);
        const bool onlyWords = it->picked && it->shape.type && !it->shape.kind;
        if (trait && !onlyWords && (it->shape.kind || trait->owner != Kind::Battle))
            return property(name, valueOf(*it));
    }
    if (m_draft.properties.find(name, Kind::Battle))
        return property(name, make(Op::InHand, {Type::Group, Kind::Battle}));
    if (name == "asked") return make(Op::Asked, {Type::Group, Kind::Faction});
    unknownName(name);
}

Value Reader::valueOf(const Local& variable) {
    const Shape& shape = variable.shape;
    Op op = shape.mayBe(Type::Group) ? Op::None : Op::NumberVariable;
    if (shape.kind) op = Op::GroupVariable;
    Value result = make(op, shape, kAbsent, kAbsent, op == Op::None ? 0 : variable.slot);
    result.picked = &variable;
    return result;
}

Value Reader::valueOf(const Subject& subject) {
    if (subject.picked && !subject.shape.kind) return valueOf(*subject.picked);
    Value result = subject.shape.kind ? make(Op::It, subject.shape, kAbsent, kAbsent, subject.slot)
                                      : make(Op::None, subject.shape);
    result.picked = subject.picked;
    result.text = "it";
    return result;
}

std::optional<Value> Reader::ownName(const std::string& name) {
    if (const Local* variable = local(name))
        return variable == m_context.alias ? valueOf(m_context.aliased) : valueOf(*variable);
    if (const auto found = m_draft.ofTheWar.find(name); found != m_draft.ofTheWar.end())
        return make(found->second.op, found->second.shape, kAbsent, kAbsent, found->second.n);
    const auto found = m_draft.options.find(name);
    if (found == m_draft.options.end()) return std::nullopt;

    const HouseRule& option = item(m_draft.book.options, found->second);
    if (option.isList)
        throw Fault(Say::tr("%1 is a list, which can only be gone through; write %2",
                            inQuotes(name), inQuotes("for each n in " + name)));
    Shape shape{Type::Number};
    if (!option.choices.empty()) shape = {Type::Word, std::nullopt, option.choices};
    if (m_draft.yesOrNo.contains(name)) shape = {Type::Truth};
    return make(Op::Option, shape, kAbsent, kAbsent, found->second);
}

std::optional<Value> Reader::standingName(const std::string& name) {
    if (name == "turn") return make(Op::Turn, {Type::Number});
    if (name == "year") return make(Op::Year, {Type::Number});
    if (name == "period") return make(Op::Period, {Type::Number});
    if (name == "roll") return make(Op::Roll, {Type::Number});
    if (name == "passed") return make(Op::Passed, {Type::Truth});
    if (name == "failed") return make(Op::Not, {Type::Truth}, make(Op::Passed, {Type::Truth}).id);
    if (name == "battle") return make(Op::InHand, {Type::Group, Kind::Battle});
    if (name == "yes" || name == "no")
        return make(Op::Constant, {Type::Truth}, kAbsent, kAbsent, name == "yes" ? 1 : 0);
    if (name == "none" || name == "nobody" || name == "empty") return make(Op::None, {Type::Group});
    if (name == "it") {
        if (m_context.it) return valueOf(*m_context.it);
        throw Fault(Say::tr(R"(there is no "it" here, but only after "where", "highest" or )"
                            R"("lowest", in the score, and in an option's words or a "prefers"; )"
                            R"(name the thing that you mean)"));
    }
    if (name == "sides") return everything(name, Kind::Faction);
    for (const Kind kind : {Kind::Faction, Kind::Place, Kind::Army, Kind::Unit, Kind::Battle})
        if (name == pluralOf(kind)) return everything(name, kind);
    return std::nullopt;
}

Value Reader::everything(const std::string& name, Kind kind) {
    const std::optional<Kind> ofIt = m_context.it ? m_context.it->shape.kind : std::nullopt;
    if (ofIt && !m_context.saysAll && m_draft.properties.find(name, ofIt))
        throw Fault(Say::tr(R"("it" is %1 here, which has %2 too; write %3, or %4)", oneOf(*ofIt),
                            inQuotes(name), inQuotes(name + " of it"), inQuotes("all " + name)));
    const Shape shape{Type::Group, kind};
    Value all = name == "sides"
                    ? make(Op::Marked, shape, kAbsent, kAbsent, static_cast<int>(Mark::Main))
                    : make(Op::All, shape);
    all.isWhole = kind != Kind::Battle;
    return all;
}

std::vector<std::string_view> Reader::everyName() const {
    std::vector<std::string_view> known;
    if (m_plan)
        for (const Local& each : m_plan->locals)
            if (!each.name.starts_with('#')) known.emplace_back(each.name);
    for (const auto& [each, index] : m_draft.options) known.emplace_back(each);
    for (const auto& [each, trait] : m_draft.ofTheWar) known.emplace_back(each);
    known.insert(known.end(), standingNames().begin(), standingNames().end());
    for (const Traits* traits : {&m_draft.marks, &m_draft.properties})
        for (const std::string_view each : traits->namesFor(std::nullopt)) known.push_back(each);
    known.insert(known.end(), {"distance", "retreats", "total", "faces"});
    return known;
}

void Reader::unknownName(const std::string& name, std::span<const std::string_view> others) const {
    const std::string shown = inQuotes(name);
    if (const Trait* trait = m_draft.properties.find(name, std::nullopt))
        throw Fault(Say::tr("%1 is something that %2 has; say whose, as in %3", shown,
                            oneOf(*trait->owner), inQuotes(name + " of ...")),
                    name);
    if (const Trait* mark = m_draft.marks.find(name, std::nullopt))
        throw Fault(Say::tr("%1 is a mark, and cannot stand alone; write %2, or %3", shown,
                            inQuotes(name + ' ' + std::string(pluralOf(*mark->owner))),
                            inQuotes((m_context.it ? "it is " : "... is ") + name)),
                    name);
    const std::string problem = Say::tr("nothing is called %1", shown);
    if (const std::size_t dash = name.find('-');
        dash != std::string::npos && isKnown(name.substr(0, dash)))
        throw Fault(problem + Say::tr("; a minus needs a space on each side"), name);
    if (name == "true" || name == "false")
        throw Fault(problem + Say::tr(R"(; write "yes" or "no")"), name);
    if (name == "the" || name == "a" || name == "an")
        throw Fault(Say::tr("%1 is not needed before a name; take it out", shown), name);

    if (m_draft.mistakes.maySuggest()) {
        std::vector<std::string_view> known = everyName();
        known.insert(known.begin(), others.begin(), others.end());
        if (const auto meant = m_draft.mistakes.closest(name, known))
            throw Fault(problem + didYouMean(*meant), name);
        for (Plan& other : m_draft.plans)
            if (m_plan && other.find(name))
                throw Fault(
                    Say::tr(R"(%1 is a variable of %2, and is not known outside it; hand )"
                            R"(it over with "do ... with", or declare it with "the war has")",
                            shown, inQuotes(other.block.name)),
                    name);
    }
    throw Fault(
        problem
            + (m_plan
                   ? Say::tr("; give it a value first with %1", inQuotes("let " + name + " = ..."))
                   : Say::tr("; declare it with %1", inQuotes("option " + name + " = ..."))),
        name);
}

} // namespace albilande::rulebook
