#include "rules/point_to_point/road_rules.h"

#include "core/limits.h"
#include "core/rule_table.h"

namespace albilande::roads {

void Rules::declare(auto& rules, auto&& rule) {
    rule(rules.moveOn, {"move_on", "Move on",
                        "What the d6 needs for each move of a run, with commas between.", 1, 6});
    rule(rules.scoutingDice,
         {"scouting_dice", "Scouting dice", "The d6s that each side rolls, before cavalry.", 1,
          limits::kDiceInARoll});
    rule(rules.lossesToRemove, {"losses_to_remove", "Losses to remove",
                                "The lost battles that are the end of an army.", 1, 1000});
    rule(rules.retreatDie,
         {"retreat_die", "Retreat die", "The sides of the die that says how far a loser retreats.",
          1, limits::kDieSides});
    rule(rules.retreat, {"retreat", "Retreat",
                         "Each step leads farther from the battle, or may keep its distance."});
    rule(rules.raidsPerBattle,
         {"raids_per_battle", "Raids a battle",
          "How many raids each side may start while a battle waits.", 0, 1000});
    rule(rules.pointsToRecover, {"points_to_recover", "Points to recover",
                                 "The operational points that remove one loss.", 1, 1000});
}

std::span<const HouseRule> houseRules() {
    static const std::vector<HouseRule> kAll = declarationsOf<Rules>();
    return kAll;
}

RuleValues valuesOf(const Rules& rules) {
    return spellRules(rules);
}

Rules withValues(const Rules& rules, const RuleValues& values) {
    return readRules(rules, houseRules(), values);
}

} // namespace albilande::roads
