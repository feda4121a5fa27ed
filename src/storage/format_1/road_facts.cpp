// The facts of a campaign on the roads of release 1.0.

#include "rules/wording.h"
#include "storage/format_1/old_fact.h"

namespace albilande::format_1 {
namespace {

const MapArmy& mapArmyIn(const OldFact& old) {
    return old.scenario()[old.get<ArmyId>("army")];
}

std::vector<Fact> armyOrdered(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    return {Picked{"army", army.faction, old.get<ArmyId>("army"), army.name, true,
                   old.note(Say::tr("%1 is ordered to march", army.name))}};
}

std::vector<Fact> moveRolled(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    if (old.get<Rolled>("roll").passed())
        return {Said{army.faction, old.note(Say::tr("%1 gets on the road", army.name))}};
    return {Said{army.faction, old.story(Say::tr("%1 will not budge, and the run ends", army.name),
                                         {Say::later("%1 would not stir."),
                                          Say::later("The orders for %1 went astray."),
                                          Say::later("%1 was still packing when the day ended.")},
                                         army.faction, army.name)}};
}

std::vector<Fact> runStopped(const OldFact& old) {
    const std::string& side = old.name<FactionId>("side");
    return {
        Said{old.get<FactionId>("side"),
             old.note(old.getOrBlank<bool>("stuck") ? Say::tr("%1 has no army that can move", side)
                                                    : Say::tr("%1 calls a halt", side))}};
}

std::vector<Fact> armyMarched(const OldFact& old) {
    const auto army = old.get<ArmyId>("army");
    const auto from = old.get<PlaceId>("from");
    const auto place = old.get<PlaceId>("place");
    const auto enemy = old.getOrBlank<std::optional<ArmyId>>("enemy");
    if (!enemy) return {ArmyMoved{army, from, place, {}, false, old.told()}};
    return {AttackDeclared{{mapArmyIn(old).faction, {{from, place}}},
                           old.scenario()[*enemy].faction,
                           army,
                           enemy,
                           old.told()}};
}

std::vector<Fact> scouted(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    const int total = old.get<Rolled>("roll").total();
    std::string headline = Say::tr("%1 scouts %2", army.name, total);
    if (const auto against = old.getOrBlank<std::optional<int>>("against"))
        headline = against == total
                       ? Say::tr("%1 scouts %2 too: roll again", army.name, total)
                       : Say::tr("%1 scouts %2 against %3", army.name, total, *against);
    return {Said{army.faction, old.note(headline)}};
}

std::vector<Fact> roleChosen(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    const std::string& field = old.name<PlaceId>("place");
    Told told =
        old.getOrBlank<bool>("attacks")
            ? old.story(Say::tr("%1 chooses to attack at %2", army.name, field),
                        {Say::later("%1 had the better scouts, and attacked."),
                         Say::later("%1 saw the ground first, and went forward.")},
                        army.faction, army.name)
            : old.story(Say::tr("%1 chooses to defend at %2", army.name, field),
                        {Say::later("%1 had the better scouts, and stood on the defensive."),
                         Say::later("%1 saw the ground first, and chose to hold it.")},
                        army.faction, army.name);
    told.mentions = {old.get<PlaceId>("place")};
    return {Said{army.faction, std::move(told)}};
}

std::vector<Fact> lossTaken(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    const auto place = old.get<PlaceId>("place");
    Told told = old.note(Say::tr("%1 takes a loss", army.name),
                         Say::tr("Losses: %1", old.get<int>("losses")));
    told.mentions = {place};
    std::vector<Fact> facts{AttributeChanged{"losses", army.faction, std::move(told)}};
    if (old.getOrBlank<bool>("removed"))
        facts.emplace_back(
            ArmyRemoved{old.get<ArmyId>("army"), place,
                        old.story(Say::tr("%1 is destroyed", army.name),
                                  {Say::later("That was the end of %1."),
                                   Say::later("%1 scattered, and was never mustered again.")},
                                  army.faction, army.name)});
    return facts;
}

std::vector<Fact> retreatRolled(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    const int steps = old.get<Rolled>("roll").total();
    return {Said{army.faction,
                 old.note(steps == 1 ? Say::tr("%1 must retreat 1 step", army.name)
                                     : Say::tr("%1 must retreat %2 steps", army.name, steps))}};
}

std::vector<Fact> armyRetreated(const OldFact& old) {
    const auto route = old.get<std::vector<PlaceId>>("route");
    if (route.size() < 2) old.at().fail(Say::tr("a retreat has no route"));
    return {ArmyMoved{old.get<ArmyId>("army"),
                      route.front(),
                      route.back(),
                      {route.begin() + 1, route.end() - 1},
                      true,
                      old.told()}};
}

std::vector<Fact> armyCutOff(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    std::vector<std::string> causes;
    if (const auto barred = old.getOrBlank<std::vector<PlaceId>>("barred"); !barred.empty())
        causes.push_back(Say::tr("the enemy bars %1", old.namesOf(barred)));
    if (const auto crowded = old.getOrBlank<std::vector<PlaceId>>("crowded"); !crowded.empty())
        causes.push_back(Say::tr("friends fill %1", old.namesOf(crowded)));
    if (causes.empty()) causes.push_back(Say::tr("no road leads so far away"));
    Told told = old.story(Say::tr("%1 is cut off, and destroyed", army.name),
                          {Say::later("%1 found no road open, and was lost."),
                           Say::later("With nowhere to run, %1 laid down its arms.")},
                          army.faction, army.name);
    told.detail = Say::tr("It had to go exactly %1 from %2, but %3", old.get<int>("steps"),
                          old.name<PlaceId>("place"), listOf(causes));
    return {ArmyRemoved{old.get<ArmyId>("army"), old.get<PlaceId>("place"), std::move(told)}};
}

std::vector<Fact> armyRecovered(const OldFact& old) {
    const MapArmy& army = mapArmyIn(old);
    Told told = old.story(Say::tr("%1 makes good a loss", army.name),
                          {Say::later("The spoils of raiding refilled the ranks of %1."),
                           Say::later("%1 made good its loss.")},
                          army.faction, army.name);
    told.detail = Say::tr("Operational points spent: %1", old.get<int>("points"));
    return {AttributeChanged{"losses", army.faction, std::move(told)}};
}

std::vector<Fact> pointGained(const OldFact& old) {
    return {AttributeChanged{
        "points", old.get<FactionId>("side"),
        old.told(Say::tr("%1 gains an operational point", old.name<FactionId>("side")),
                 Say::tr("It has %1", old.get<int>("points")))}};
}

} // namespace

Retellings roadRetellings() {
    return {{"army_ordered", armyOrdered},
            {"move_rolled", moveRolled},
            {"run_stopped", runStopped},
            {"army_moved", armyMarched},
            {"scouted", scouted},
            {"role_chosen", roleChosen},
            {"loss_taken", lossTaken},
            {"retreat_rolled", retreatRolled},
            {"army_retreated", armyRetreated},
            {"army_cut_off", armyCutOff},
            {"army_recovered", armyRecovered},
            {"point_gained", pointGained}};
}

} // namespace albilande::format_1
