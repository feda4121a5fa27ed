#include "rulebook/draft.h"

#include "core/say.h"
#include "core/spelling.h"

namespace albilande::rulebook {
namespace {

std::int32_t entered(std::vector<Name>& list, ByName<std::int32_t>& index, const std::string& name,
                     int line) {
    const auto [found, isNew] = index.try_emplace(name, countOf(list));
    if (isNew) list.push_back({name, line});
    int& first = item(list, found->second).line;
    first = std::min(first, line);
    return found->second;
}

std::string otherMeaning(const Draft& draft, const std::string& name) {
    if (draft.options.contains(name))
        return Say::tr("%1 is an option, so a variable cannot have that name; choose another",
                       inQuotes(name));
    if (draft.ofTheWar.contains(name))
        return Say::tr("%1 is a property of the war, so a variable cannot have that name; choose "
                       "another, or change the war's with %2",
                       inQuotes(name), inQuotes("set " + name + " to ..."));
    if (const Trait* mark = draft.marks.find(name, std::nullopt); mark && !mark->yields)
        return Say::tr("%1 is a mark, so a variable cannot have that name; choose another, such "
                       "as %2",
                       inQuotes(name), inQuotes("the_" + name));
    return {};
}

} // namespace

std::span<const Trait> Traits::called(std::string_view name) const {
    const auto found = m_all.find(name);
    if (found == m_all.end()) return {};
    return found->second;
}

const Trait* Traits::find(std::string_view name, std::optional<Kind> owner) const {
    for (const Trait& trait : called(name))
        if (!owner || trait.owner == owner) return &trait;
    return nullptr;
}

std::vector<std::string_view> Traits::namesFor(std::optional<Kind> owner) const {
    std::vector<std::string_view> found;
    for (const auto& [name, traits] : m_all)
        if (!owner || std::ranges::count(traits, owner, &Trait::owner) > 0)
            found.emplace_back(name);
    return found;
}

Local* Plan::find(std::string_view name) {
    const auto found = index.find(name);
    return found == index.end() ? nullptr : &locals[found->second];
}

ExpressionId Draft::add(const Expression& expression, int line) {
    // The machine works an expression out by recursion.
    constexpr int kTallest = 200;
    int height = 1;
    for (const ExpressionId part : {expression.a, expression.b, expression.c})
        if (part != kAbsent) height = std::max(height, item(heights, part) + 1);
    if (height > kTallest)
        throw Fault(Say::tr(R"(this is longer than the limit of %1 parts in a row; work some of )"
                            R"(it out first with "let")",
                            kTallest));
    heights.push_back(height);
    lines.push_back(line);
    return append(book.expressions, expression);
}

std::int32_t Draft::routeCalled(const std::string& name, int line) {
    return entered(book.routes, routes, name, line);
}

std::int32_t Draft::nameCalled(const std::string& name, int line) {
    return entered(book.names, names, name, line);
}

Local& Draft::variable(Plan& plan, const std::string& name, int line) {
    const auto [found, isNew] = plan.index.try_emplace(name, plan.locals.size());
    if (isNew) {
        plan.locals.push_back({name, line});
        foundName = true;
        learntAt = line;
    }
    if (const std::string clash = otherMeaning(*this, name); !clash.empty()) {
        mistakes.addLast(line, clash);
        // Its other lines may mean either, so none of them can be judged.
        plan.locals[found->second].isFixed = true;
        plan.locals[found->second].shape = {};
    }
    return plan.locals[found->second];
}

} // namespace albilande::rulebook
