// The facts of an area campaign of release 1.0.

#include "storage/format_1/old_fact.h"

namespace albilande::format_1 {
namespace {

std::vector<Fact> noTarget(const OldFact& old) {
    const auto shire = old.get<FactionId>("shire");
    const std::string& name = old.scenario()[shire].name;
    return {Said{shire, old.story(Say::tr("%1 has no enemy in reach", name),
                                  {Say::later("%1 could find no enemy within reach."),
                                   Say::later("%1 had nobody near enough to fight.")},
                                  shire, name)}};
}

std::vector<Fact> attackRolled(const OldFact& old) {
    const auto shire = old.get<FactionId>("shire");
    const std::string& name = old.scenario()[shire].name;
    if (old.get<Rolled>("roll").passed())
        return {Said{shire, old.note(Say::tr("%1 will attack", name))}};
    return {Said{shire, old.story(Say::tr("%1 stays in camp", name),
                                  {Say::later("%1 stayed in camp."),
                                   Say::later("The army of %1 did not stir."),
                                   Say::later("%1 thought better of marching."),
                                   Say::later("In %1 the season went by in drill and argument."),
                                   Say::later("No orders came from %1.")},
                                  shire, name)}};
}

std::vector<Fact> stayedHome(const OldFact& old) {
    const auto shire = old.get<FactionId>("shire");
    const std::string& name = old.scenario()[shire].name;
    return {Said{shire, old.story(Say::tr("%1 keeps its fleet in port", name),
                                  {Say::later("%1 kept its fleet in port."),
                                   Say::later("%1 looked at the sea, and stayed ashore.")},
                                  shire, name)}};
}

std::vector<Fact> targetPicked(const OldFact& old) {
    return {AttackDeclared{
        old.get<Attack>("attack"), old.get<FactionId>("holder"), {}, {}, old.told()}};
}

std::vector<Fact> joinRolled(const OldFact& old) {
    const std::string& name = old.name<FactionId>("shire");
    return {Said{old.get<FactionId>("shire"),
                 old.note(old.get<Rolled>("roll").passed() ? Say::tr("%1 joins the war", name)
                                                           : Say::tr("%1 stays neutral", name))}};
}

std::vector<Fact> sideRolled(const OldFact& old) {
    return {StandingChanged{old.get<FactionId>("shire"), Standing::Ally, old.get<FactionId>("side"),
                            old.told()}};
}

std::vector<Fact> shireFell(const OldFact& old) {
    const auto shire = old.get<FactionId>("shire");
    const std::string& name = old.scenario()[shire].name;
    const std::string& conqueror = old.name<FactionId>("conqueror");
    std::vector<Fact> facts;
    if (old.get<Rolled>("roll").passed())
        facts.emplace_back(StandingChanged{
            shire, Standing::Vassal, old.get<FactionId>("conqueror"),
            old.story(Say::tr("%1 falls, and becomes a vassal of %2", name, conqueror),
                      {Say::later("With its last home region gone, %1 bent the knee to %2."),
                       Say::later("%1 had nowhere left to stand, and became a vassal of %2.")},
                      shire, name, conqueror)});
    else
        facts.emplace_back(
            StandingChanged{shire, Standing::Out, std::nullopt,
                            old.story(Say::tr("%1 falls, and is out of the war", name),
                                      {Say::later("%1, overrun by %2, was out of the war."),
                                       Say::later("%1 would not serve %2, and fought no more.")},
                                      shire, name, conqueror)});
    const std::string& heir = old.name<FactionId>("heir");
    if (const auto bequest = old.getOrBlank<std::vector<PlaceId>>("bequest"); !bequest.empty())
        facts.emplace_back(
            PlacesTaken{bequest,
                        shire,
                        old.get<FactionId>("heir"),
                        {.headline = Say::tr("%1 takes over %2", heir, old.namesOf(bequest)),
                         .story = Say::tr("What it still held passed to %1.", heir)}});
    return facts;
}

std::vector<Fact> regionTaken(const OldFact& old) {
    return {PlacesTaken{
        {old.get<PlaceId>("place")}, old.get<FactionId>("from"), old.get<FactionId>("to")}};
}

} // namespace

Retellings shireRetellings() {
    return {{"no_target", noTarget},     {"attack_rolled", attackRolled},
            {"stayed_home", stayedHome}, {"target_picked", targetPicked},
            {"join_rolled", joinRolled}, {"side_rolled", sideRolled},
            {"shire_fell", shireFell},   {"region_taken", regionTaken}};
}

} // namespace albilande::format_1
