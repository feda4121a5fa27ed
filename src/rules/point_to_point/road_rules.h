#pragma once

#include "core/enum_names.h"
#include "core/house_rule.h"

#include <cstdint>

namespace albilande::roads {

enum class Retreat : std::uint8_t { Away, NoNearer };
constexpr auto namesOf(Retreat) {
    return names("away", "no-nearer");
}

/// The values here are the defaults. Keys, ranges and help are declared in road_rules.cpp.
struct Rules {
    std::vector<int> moveOn{2, 3, 4, 5, 6};
    int scoutingDice = 4;
    int lossesToRemove = 2;
    int retreatDie = 3;
    Retreat retreat = Retreat::Away;
    int raidsPerBattle = 1;
    int pointsToRecover = 3;

    static void declare(auto& rules, auto&& rule);
};

std::span<const HouseRule> houseRules();
RuleValues valuesOf(const Rules& rules);
/// Throws Error for a bad key or value.
Rules withValues(const Rules& rules, const RuleValues& values);

} // namespace albilande::roads
