#include "core/house_rule.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

#include <algorithm>

namespace albilande {

RuleSetting parseRuleSetting(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw Error(Say::tr("%1 is not a house rule written as KEY=VALUE", inQuotes(text)));
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

RuleSetting checkedSetting(std::span<const HouseRule> rules, const RuleSetting& setting) {
    const std::string key = lowered(trimmed(setting.key));
    const std::string value = lowered(trimmed(setting.value));
    const auto rule = std::ranges::find(rules, key, &HouseRule::key);
    if (rule == rules.end()) {
        std::vector<std::string_view> keys;
        for (const HouseRule& each : rules) keys.emplace_back(each.key);
        throw Error(Say::tr("there is no house rule %1%2", inQuotes(key), hintFor(key, keys)));
    }
    const std::string refusal = Say::tr("%1 cannot be %2", key, inQuotes(value));
    if (!rule->choices.empty()) {
        if (std::ranges::find(rule->choices, value) != rule->choices.end()) return {key, value};
        if (rule->choices == std::vector<std::string>{"false", "true"}
            && (value == "yes" || value == "no"))
            return {key, value == "yes" ? "true" : "false"};
        throw Error(refusal + hintFor(value, {rule->choices.begin(), rule->choices.end()}));
    }
    const auto numbers = parseIntegers(value);
    const auto inRange = [&](int number) {
        return number >= rule->lowest && number <= rule->highest;
    };
    if (!numbers || numbers->empty()
        || numbers->size() > (rule->isList ? limits::kNumbersInAList : 1)
        || !std::ranges::all_of(*numbers, inRange))
        throw Error(refusal
                    + (rule->isList
                           ? Say::tr("; use up to 100 whole numbers from %1 to the limit of %2",
                                     rule->lowest, rule->highest)
                           : Say::tr("; use a whole number from %1 to the limit of %2",
                                     rule->lowest, rule->highest)));
    return {key, commaList(*numbers)};
}

} // namespace albilande
