#include "rules/area/house_rules.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/rule_table.h"

namespace albilande::area {

void Rules::declare(auto& rules, auto&& rule) {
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

std::span<const HouseRule> houseRules() {
    static const std::vector<HouseRule> kAll = declarationsOf<Rules>();
    return kAll;
}

RuleValues valuesOf(const Rules& rules) {
    return spellRules(rules);
}

Rules withValues(Rules rules, const RuleValues& values) {
    rules = readRules(rules, houseRules(), values);
    if (rules.lastTurn() > limits::kTurns)
        throw Error("years times turns_per_year is " + std::to_string(rules.lastTurn())
                    + " turns, and the limit is " + std::to_string(limits::kTurns));
    return rules;
}

} // namespace albilande::area
