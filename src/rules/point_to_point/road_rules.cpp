#include "rules/point_to_point/road_rules.h"

#include "core/limits.h"
#include "core/rule_table.h"
#include "core/say.h"

namespace albilande::roads {

void Rules::declare(auto& rules, auto&& rule) {
    rule(rules.moveOn,
         {"move_on", Say::later("Move on"),
          Say::later("What the d6 needs for each move of a run, with commas between."), 1, 6});
    rule(rules.scoutingDice,
         {"scouting_dice", Say::later("Scouting dice"),
          Say::later("The d6s that each side rolls, before cavalry."), 1, limits::kDiceInARoll});
    rule(rules.lossesToRemove,
         {"losses_to_remove", Say::later("Losses to remove"),
          Say::later("The lost battles that are the end of an army."), 1, 1000});
    rule(rules.retreatDie, {"retreat_die", Say::later("Retreat die"),
                            Say::later("The sides of the die that says how far a loser retreats."),
                            1, limits::kDieSides});
    rule(rules.retreat,
         {"retreat", Say::later("Retreat"),
          Say::later("Each step leads farther from the battle, or may keep its distance.")});
    rule(rules.raidsPerBattle,
         {"raids_per_battle", Say::later("Raids a battle"),
          Say::later("How many raids each side may start while a battle waits."), 0, 1000});
    rule(rules.pointsToRecover,
         {"points_to_recover", Say::later("Points to recover"),
          Say::later("The operational points that remove one loss."), 1, 1000});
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
