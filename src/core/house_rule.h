#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace albilande {

/// House rules by key, each value spelt as `--rule` takes it.
using RuleValues = std::map<std::string, std::string, std::less<>>;

/// A house rule's declaration: one of `choices` or, with none, a number in a range.
struct HouseRule {
    std::string key;
    std::string label;
    std::string help;
    std::string standard; ///< the default
    std::vector<std::string> choices{};
    int lowest = 0;
    int highest = 0;
    bool isList = false;                     ///< of one or more such numbers
    std::vector<std::string> choiceLabels{}; ///< one for each choice, or none
};

struct RuleSetting {
    std::string key;
    std::string value;
};

/// Splits "KEY=VALUE". Throws Error without an equals sign.
RuleSetting parseRuleSetting(std::string_view text);
/// The setting in its standard spelling. Throws Error for an unknown key or a value out of range.
RuleSetting checkedSetting(std::span<const HouseRule> rules, const RuleSetting& setting);

} // namespace albilande
