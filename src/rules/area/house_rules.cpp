#include "rules/area/house_rules.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/spelling.h"

namespace albilande::area {
namespace {

struct Declared {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    int lowest = 0;
    int highest = 0;
};

void declare(auto& rules, auto&& rule) {
    rule(rules.years, {"years", "Years", "How many years the war lasts.", 1, limits::kTurns});
    rule(rules.turnsPerYear,
         {"turns_per_year", "Turns a year", "How many turns make a year.", 1, limits::kTurns});
    rule(rules.attackOn,
         {"attack_on", "Attack on", "The d10 total that a shire needs to attack.", 1, 20});
    rule(rules.joinOn,
         {"join_on", "Join on", "The d10 total at which a neutral joins the war.", 1, 20});
    rule(rules.vassalOn, {"vassal_on", "Vassal on",
                          "The d10 total at which a fallen shire becomes a vassal.", 1, 20});
    rule(rules.joinsPerTurn,
         {"joins_per_turn", "Joins a turn", "How many neutrals may join in one turn.", 0, 1000});
    rule(rules.fleetRange, {"fleet_range", "Fleet range",
                            "How many steps a fleet sails along the coast; 0 for no fleets.", 0,
                            static_cast<int>(limits::kPlaces)});
    rule(rules.attackFrom, {"attack_from", "Attack from",
                            "A shire attacks from its own regions, or from any of its side's."});
    rule(rules.joinBonus, {"join_bonus", "Bonus to join",
                           "A neutral gets +1 for each battle on its border, or only once."});
    rule(rules.sway, {"sway", "Sway",
                      "A neutral is swayed by a main shire's regions, or by its whole side's."});
    rule(rules.liberate,
         {"liberate", "Liberate",
          "A region won goes to its home shire, if that is the winning main shire or its ally."});
    rule(rules.drawnBattle, {"drawn_battle", "Drawn battle",
                             "After a draw the defender holds, or the battle is fought again."});
    rule(rules.cardsPer, {"cards_per", "Cards per",
                          "A card for each side, or for each shire that rolls a full list."});
    rule(rules.resistance,
         {"resistance", "Resistance",
          "A shire that is out sends its old side troops for battles in its home regions."});
    rule(rules.order, {"order", "Turn order",
                       "Each battle is fought as it is picked, or all are picked first."});
}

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
std::string spell(T value) {
    if constexpr (std::same_as<T, int>)
        return std::to_string(value);
    else
        return choicesOf<T>()[static_cast<std::size_t>(value)];
}

template <class T>
void assign(T& value, const std::string& spelling) {
    if constexpr (NamedEnum<T>)
        value = *named<T>(spelling);
    else if constexpr (std::same_as<T, bool>)
        value = spelling == "true";
    else
        value = *parseInteger(spelling);
}

} // namespace

std::span<const HouseRule> houseRules() {
    static const std::vector<HouseRule> kAll = [] {
        std::vector<HouseRule> all;
        const Rules standard;
        declare(standard, [&]<class T>(const T& value, const Declared& rule) {
            all.push_back({std::string(rule.key), std::string(rule.label), std::string(rule.help),
                           spell(value), choicesOf<T>(), rule.lowest, rule.highest});
        });
        return all;
    }();
    return kAll;
}

RuleValues valuesOf(const Rules& rules) {
    RuleValues values;
    declare(rules,
            [&](auto value, const Declared& rule) { values.emplace(rule.key, spell(value)); });
    return values;
}

Rules withValues(Rules rules, const RuleValues& values) {
    for (const auto& [key, value] : values) {
        const RuleSetting setting = checkedSetting(houseRules(), {key, value});
        declare(rules, [&](auto& member, const Declared& rule) {
            if (rule.key == setting.key) assign(member, setting.value);
        });
    }
    if (rules.lastTurn() > limits::kTurns)
        throw Error("years times turns_per_year is " + std::to_string(rules.lastTurn())
                    + " turns, and the limit is " + std::to_string(limits::kTurns));
    return rules;
}

} // namespace albilande::area
