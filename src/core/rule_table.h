#pragma once

#include "core/enum_names.h"
#include "core/house_rule.h"
#include "core/spelling.h"

// Gives a family's struct of house rules its declarations, its spelling and its reading, from one
// list: `Rules::declare(rules, rule)`, which calls `rule(member, Declared)` for each.

namespace albilande {

struct Declared {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    int lowest = 0;
    int highest = 0;
};

template <class T>
std::vector<std::string> choicesOf() {
    if constexpr (NamedEnum<T>) {
        constexpr auto all = namesOf(T{});
        return {all.begin(), all.end()};
    } else if constexpr (std::same_as<T, bool>) {
        return {"false", "true"};
    } else {
        return {};
    }
}

template <class T>
std::string spelling(const T& value) {
    if constexpr (std::same_as<T, int>)
        return std::to_string(value);
    else if constexpr (std::same_as<T, std::vector<int>>)
        return commaList(value);
    else
        return choicesOf<T>()[static_cast<std::size_t>(value)];
}

template <class T>
void assignSpelt(T& value, const std::string& text) {
    if constexpr (NamedEnum<T>)
        value = *named<T>(text);
    else if constexpr (std::same_as<T, bool>)
        value = text == "true";
    else if constexpr (std::same_as<T, int>)
        value = *parseInteger(text);
    else
        value = *parseIntegers(text);
}

template <class Rules>
std::vector<HouseRule> declarationsOf() {
    std::vector<HouseRule> all;
    const Rules standard;
    Rules::declare(standard, [&]<class T>(const T& value, const Declared& rule) {
        all.push_back({std::string(rule.key), std::string(rule.label), std::string(rule.help),
                       spelling(value), choicesOf<T>(), rule.lowest, rule.highest,
                       std::same_as<T, std::vector<int>>});
    });
    return all;
}

template <class Rules>
RuleValues spellRules(const Rules& rules) {
    RuleValues values;
    Rules::declare(rules, [&](const auto& value, const Declared& rule) {
        values.emplace(rule.key, spelling(value));
    });
    return values;
}

/// Throws Error for a bad key or value.
template <class Rules>
Rules readRules(Rules rules, std::span<const HouseRule> declarations, const RuleValues& values) {
    for (const auto& [key, value] : values) {
        const RuleSetting setting = checkedSetting(declarations, {key, value});
        Rules::declare(rules, [&](auto& member, const Declared& rule) {
            if (rule.key == setting.key) assignSpelt(member, setting.value);
        });
    }
    return rules;
}

} // namespace albilande
