#include "rules/area/house_rules.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/rule_table.h"
#include "core/say.h"

namespace albilande::area {

void Rules::declare(auto& rules, auto&& rule) {
    rule(rules.years, {"years", Say::later("Years"), Say::later("How many years the war lasts."), 1,
                       limits::kTurns});
    rule(rules.turnsPerYear, {"turns_per_year", Say::later("Turns a year"),
                              Say::later("How many turns make a year."), 1, limits::kTurns});
    rule(rules.attackOn, {"attack_on", Say::later("Attack on"),
                          Say::later("The d10 total that a shire needs to attack."), 1, 20});
    rule(rules.joinOn, {"join_on", Say::later("Join on"),
                        Say::later("The d10 total at which a neutral joins the war."), 1, 20});
    rule(rules.vassalOn,
         {"vassal_on", Say::later("Vassal on"),
          Say::later("The d10 total at which a fallen shire becomes a vassal."), 1, 20});
    rule(rules.joinsPerTurn, {"joins_per_turn", Say::later("Joins a turn"),
                              Say::later("How many neutrals may join in one turn."), 0, 1000});
    rule(rules.fleetRange,
         {"fleet_range", Say::later("Fleet range"),
          Say::later("How many steps a fleet sails along the coast; 0 for no fleets."), 0,
          static_cast<int>(limits::kPlaces)});
    rule(rules.attackFrom,
         {"attack_from", Say::later("Attack from"),
          Say::later("A shire attacks from its own regions, or from any of its side's.")});
    rule(rules.joinBonus,
         {"join_bonus", Say::later("Bonus to join"),
          Say::later("A neutral gets +1 for each battle on its border, or only once.")});
    rule(rules.sway,
         {"sway", Say::later("Sway"),
          Say::later("A neutral is swayed by a main shire's regions, or by its whole side's.")});
    rule(rules.liberate, {"liberate", Say::later("Liberate"),
                          Say::later("A region won goes to its home shire, if that is the winning "
                                     "main shire or its ally.")});
    rule(rules.drawnBattle,
         {"drawn_battle", Say::later("Drawn battle"),
          Say::later("After a draw the defender holds, or the battle is fought again.")});
    rule(rules.cardsPer,
         {"cards_per", Say::later("Cards per"),
          Say::later("A card for each side, or for each shire that rolls a full list.")});
    rule(rules.resistance,
         {"resistance", Say::later("Resistance"),
          Say::later(
              "A shire that is out sends its old side troops for battles in its home regions.")});
    rule(rules.order,
         {"order", Say::later("Turn order"),
          Say::later("Each battle is fought as it is picked, or all are picked first.")});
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
        throw Error(Say::tr("years times turns_per_year is %1 turns, and the limit is %2",
                            rules.lastTurn(), limits::kTurns));
    return rules;
}

} // namespace albilande::area
