#include "rules/fitted_rules.h"

#include "core/error.h"
#include "core/say.h"

namespace albilande {

FittedRules fitRules(const RuleValues& values, const Rulebook& from, const Rulebook& to) {
    FittedRules fitted;
    std::string names;
    for (const HouseRule& option : from.options) {
        const auto value = values.find(option.key);
        if (value == values.end()) continue;
        try {
            fitted.kept[option.key] = checkedSetting(to.options, {option.key, value->second}).value;
        } catch (const Error&) {
            names += (names.empty() ? "" : ", ")
                     + Say::tr("“%1” (%2)", option.label.empty() ? option.key : option.label,
                               value->second);
        }
    }
    if (!names.empty())
        fitted.dropped =
            Say::tr("House rules that do not fit the new rulebook are dropped: %1.", names);
    return fitted;
}

RuleValues chosenOf(RuleValues values, const Rulebook& book) {
    for (const HouseRule& option : book.options)
        if (const auto value = values.find(option.key);
            value != values.end() && value->second == option.standard)
            values.erase(value);
    return values;
}

} // namespace albilande
