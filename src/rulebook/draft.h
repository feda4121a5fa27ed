#pragma once

#include "rulebook/outline.h"
#include "rulebook/vocabulary.h"

#include <deque>
#include <map>

namespace albilande::rulebook {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

template <class T>
std::int32_t countOf(const T& list) {
    return static_cast<std::int32_t>(list.size());
}

/// By one of the signed numbers that a rulebook's parts use for each other.
template <class List>
auto& item(List& list, std::int32_t index) {
    return list[static_cast<std::size_t>(index)];
}

/// Adds to a list, and says where.
template <class T>
std::int32_t append(std::vector<T>& list, T value) {
    list.push_back(std::move(value));
    return countOf(list) - 1;
}

/// Traits by name, with the rulebook's own before those that are built in.
class Traits {
public:
    void add(const Trait& trait) { m_all[trait.name].push_back(trait); }
    std::span<const Trait> called(std::string_view name) const;
    bool has(std::string_view name) const { return m_all.contains(name); }
    /// With no owner, the first of that name.
    const Trait* find(std::string_view name, std::optional<Kind> owner) const;
    /// With no owner, all of them.
    std::vector<std::string_view> namesFor(std::optional<Kind> owner) const;

private:
    ByName<std::vector<Trait>> m_all;
};

/// A variable, as far as the readings of the text so far have made it out.
struct Local {
    std::string name{};
    int line = 0; ///< that gave it its shape, or else its name
    Shape shape{};
    std::int32_t slot = 0;
    bool isFixed = false;                 ///< its shape is declared, not learnt
    std::vector<std::string> pickWords{}; ///< of the options of every pick into it
    bool onlySides = false;
    std::string label{};
};

/// A block's heading, text and variables, which last from one reading to the next.
struct Plan {
    Block block{};
    std::span<const Line> body{};
    bool isSound = true;        ///< its heading has no mistake
    std::deque<Local> locals{}; ///< the parameters first
    ByName<std::size_t> index{};

    Local* find(std::string_view name);
};

/// What the text says of a step, which the machine does not need.
struct StepNote {
    StepId nest = kAbsent; ///< if it begins a step of the text, the first step of its nest
    bool amends = false;   ///< it is a `set`, `add` or `take` of a variable
    std::string topic{};   ///< of an `ask ... again`
};

/// What each reading of the blocks makes afresh.
struct Output {
    Rulebook book{};
    Mistakes mistakes{};
    std::vector<StepNote> notes{}; ///< beside the steps
    std::vector<int> lines{};      ///< beside the expressions
    std::vector<int> heights{};    ///< beside the expressions
    ByName<std::int32_t> routes{};
    ByName<std::int32_t> names{};
};

/// A rulebook while it is being compiled.
struct Draft : Output {
    ByName<std::int32_t> options{};
    std::set<std::string> yesOrNo{}; ///< those of the options that are truths
    ByName<Trait> ofTheWar{};
    Traits properties{};
    Traits marks{};
    std::deque<Plan> plans{};                     ///< beside the blocks
    std::array<ByName<std::int32_t>, 4> blocks{}; ///< for each Block::Form

    bool foundName = false; ///< this reading has met a variable that the last had not
    int learntAt = 0;       ///< the last line to teach this reading anything

    const ByName<std::int32_t>& rules() const {
        return blocks[static_cast<std::size_t>(Block::Form::Rule)];
    }
    /// Throws a Fault if the tree grows too tall.
    ExpressionId add(const Expression& expression, int line);
    std::int32_t newIt() { return static_cast<std::int32_t>(book.itSlots++); }
    std::int32_t routeCalled(const std::string& name, int line);
    std::int32_t nameCalled(const std::string& name, int line);
    /// Finds it or makes it. A name that a variable may not have is reported, but still given.
    Local& variable(Plan& plan, const std::string& name, int line);
};

} // namespace albilande::rulebook
