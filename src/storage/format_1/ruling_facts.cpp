// The umpire's rulings in release 1.0.

#include "storage/format_1/old_fact.h"

namespace albilande::format_1 {
namespace {

struct Decree {
    const char* headline;
    std::vector<std::string_view> particulars{}; ///< in the order in which they are typed
};

Decree decreeIn(const OldFact& old) {
    static const std::map<std::string_view, Decree> kDecrees{
        {"holder", {Say::later("The umpire gives %1 to %2"), {"place", "faction"}}},
        {"turn", {Say::later("The umpire calls turn %1"), {"number"}}},
        {"attack", {Say::later("The umpire sends %1 against %2"), {"faction", "place"}}},
        {"skip", {Say::later("The umpire passes over %1"), {"faction"}}},
        {"reroll", {Say::later("The umpire calls for the roll again")}},
        {"hire", {Say::later("The umpire hires %2 for %1"), {"side", "card"}}},
        {"end", {Say::later("The umpire ends the war")}},
        {"extend", {Say::later("The umpire extends the war. Years added: %1"), {"number"}}},
        {"place", {Say::later("The umpire puts %1 at %2"), {"army", "place"}}},
        {"losses", {Say::later("The umpire sets the losses of %1 to %2"), {"army", "number"}}},
        {"remove", {Say::later("The umpire removes %1"), {"army"}}},
        {"points", {Say::later("The umpire sets the points of %1 to %2"), {"side", "number"}}},
        {"assault", {Say::later("The umpire sends %1 against %2"), {"army", "place"}}},
        {"resume", {Say::later("The umpire reopens the war")}},
        {"ally",
         {Say::later("The umpire makes %1 an ally of %3"), {"faction", "standing", "side"}}},
        {"vassal",
         {Say::later("The umpire makes %1 a vassal of %3"), {"faction", "standing", "side"}}},
        {"out", {Say::later("The umpire puts %1 out of the war"), {"faction", "standing", "side"}}},
        {"neutral", {Say::later("The umpire makes %1 neutral"), {"faction", "standing"}}}};
    const JsonCursor name =
        old.at()[old.at()["decree"].text() == "standing" ? "standing" : "decree"];
    const auto found = kDecrees.find(name.text());
    if (found == kDecrees.end()) name.fail(Say::tr("%1 is not known here", inQuotes(name.text())));
    return found->second;
}

std::string typedValue(const OldFact& old, std::string_view key) {
    return key == "number" ? std::to_string(old.get<int>(key)) : old.at()[key].text();
}

std::string shownValue(const OldFact& old, std::string_view key) {
    if (key == "place") return old.name<PlaceId>(key);
    if (key == "army") return old.name<ArmyId>(key);
    if (key == "card") return old.scenario()[old.get<CardId>(key)].title;
    return key == "faction" || key == "side" ? old.name<FactionId>(key) : typedValue(old, key);
}

} // namespace

std::vector<Fact> retoldRuling(const OldFact& old) {
    const Decree decree = decreeIn(old);
    Ruling ruling{old.at()["decree"].text()};
    std::vector<std::string> shown;
    for (const std::string_view key : decree.particulars) {
        shown.push_back(shownValue(old, key));
        if (ruling.name != "skip") ruling.values.push_back(typedValue(old, key));
    }
    shown.resize(3);
    ruling.told.headline = Say::tr(decree.headline, shown[0], shown[1], shown[2]);
    if (old.at().find("place")) ruling.told.mentions = {old.get<PlaceId>("place")};
    ruling.faction =
        old.getOrBlank<std::optional<FactionId>>(old.at().find("faction") ? "faction" : "side");
    if (old.at().find("army")) ruling.faction = old.scenario()[old.get<ArmyId>("army")].faction;
    if (ruling.name == Ruling::kReroll) ruling.struck = old.get<int>("number");
    return {std::move(ruling)};
}

} // namespace albilande::format_1
