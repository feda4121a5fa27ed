#pragma once

#include "core/enum_names.h"
#include "core/house_rule.h"

#include <cstdint>

namespace albilande::area {

enum class AttackFrom : std::uint8_t { Own, Side };
constexpr auto namesOf(AttackFrom) {
    return names("own", "side");
}

enum class JoinBonus : std::uint8_t { Each, Once };
constexpr auto namesOf(JoinBonus) {
    return names("each", "once");
}

enum class Sway : std::uint8_t { Main, Side };
constexpr auto namesOf(Sway) {
    return names("main", "side");
}

enum class DrawnBattle : std::uint8_t { Holds, Refight };
constexpr auto namesOf(DrawnBattle) {
    return names("holds", "refight");
}

enum class CardsPer : std::uint8_t { Side, Shire };
constexpr auto namesOf(CardsPer) {
    return names("side", "shire");
}

enum class Order : std::uint8_t { Sequential, Simultaneous };
constexpr auto namesOf(Order) {
    return names("sequential", "simultaneous");
}

/// The values here are the defaults. Keys, ranges and help are declared in house_rules.cpp.
struct Rules {
    int years = 5;
    int turnsPerYear = 6;
    int attackOn = 4;
    int joinOn = 8;
    int vassalOn = 5;
    int joinsPerTurn = 1;
    int fleetRange = 4;
    AttackFrom attackFrom = AttackFrom::Own;
    JoinBonus joinBonus = JoinBonus::Each;
    Sway sway = Sway::Main;
    bool liberate = false;
    DrawnBattle drawnBattle = DrawnBattle::Holds;
    CardsPer cardsPer = CardsPer::Side;
    bool resistance = false;
    Order order = Order::Sequential;

    int lastTurn() const { return years * turnsPerYear; }
    static void declare(auto& rules, auto&& rule);
};

std::span<const HouseRule> houseRules();
RuleValues valuesOf(const Rules& rules);
/// Throws Error for a bad key or value, or a war that would be too long.
Rules withValues(Rules rules, const RuleValues& values);

} // namespace albilande::area
