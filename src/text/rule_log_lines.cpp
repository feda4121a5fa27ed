#include "text/rule_log_lines.h"

#include "rules/attribute_values.h"
#include "text/controller_words.h"

namespace albilande {

LogLine RuleLogLines::asTold(LogLine logLine, const Told& told) const {
    if (!told.headline.empty()) logLine.headline = of(told.headline);
    logLine.roll = told.roll;
    logLine.detail = sentences({told.detail.empty() ? logLine.detail : of(told.detail),
                                told.roll ? of(*told.roll) : QString(),
                                ControllerWords(*this).explained(told.why)});
    return logLine;
}

LogLine RuleLogLines::plain(const Said& fact) {
    return {LogLine::Weight::Aside, fact.faction, {}};
}

LogLine RuleLogLines::plain(const DiceRolled& fact) const {
    const Rolled roll = fact.told.roll.value_or(Rolled());
    const std::string topic = inWords(fact.topic);
    if (!fact.army && !fact.faction) {
        const QString pattern =
            roll.passed() ? tr("The roll for %1 passes") : tr("The roll for %1 fails");
        return {.headline = roll.needs ? fill(pattern, topic)
                                       : fill(tr("The dice give %1 for %2"), roll.total(), topic)};
    }
    const QString who = fact.army ? of(*fact.army) : of(*fact.faction);
    const QString pattern =
        roll.passed() ? tr("%1 passes its roll for %2") : tr("%1 fails its roll for %2");
    return {.faction = fact.faction,
            .headline = roll.needs ? fill(pattern, who, topic)
                                   : fill(tr("%1 rolls %2 for %3"), who, roll.total(), topic)};
}

LogLine RuleLogLines::plain(const Picked& fact) const {
    const std::string topic = inWords(fact.topic);
    if (!fact.faction)
        return {.headline = fill(tr("The dice pick the %1: %2"), topic, fact.choice)};
    QString headline = fill(tr("%1 picks its %2: %3"), *fact.faction, topic, fact.choice);
    if (fact.ofArmy) headline = fill(tr("%1 is given its orders"), fact.choice);
    if (fact.choice.empty()) headline = fill(tr("%1 picks its %2 in secret"), *fact.faction, topic);
    return {.faction = fact.faction, .headline = headline};
}

LogLine RuleLogLines::plain(const AttackDeclared& fact) const {
    const Approach& way = fact.attack.approach;
    const QString attacker = fact.army ? of(*fact.army) : of(fact.attack.attacker);
    const QString defender = fact.enemy ? of(*fact.enemy) : of(fact.defender);
    LogLine logLine{fact.army ? LogLine::Weight::Event : LogLine::Weight::Aside,
                    fact.attack.attacker, fill(tr("%1 falls on %2"), attacker, defender)};
    if (way.route.empty()) return logLine;
    if (fact.enemy) {
        logLine.headline = fill(tr("%1 falls on %2 at %3"), attacker, defender, way.target());
        return logLine;
    }
    logLine.headline = fill(way.byFleet ? tr("%1 sails against %2") : tr("%1 marches on %2"),
                            attacker, way.target());
    logLine.detail = way.route.size() > 1 ? fill(tr("Against %1, %2"), defender, way)
                                          : fill(tr("Against %1"), defender);
    return logLine;
}

LogLine RuleLogLines::plain(const ArmyMoved& fact) const {
    LogLine logLine{LogLine::Weight::Aside, scenario()[fact.army].faction, {}};
    if (!fact.place)
        logLine.headline = fill(tr("%1 leaves the map"), fact.army);
    else if (fact.fallsBack)
        logLine.headline = fill(tr("%1 falls back to %2"), fact.army, *fact.place);
    else if (fact.from)
        logLine.headline = fill(tr("%1 marches from %2 to %3"), fact.army, *fact.from, *fact.place);
    else
        logLine.headline = fill(tr("%1 takes the field at %2"), fact.army, *fact.place);
    if (!fact.via.empty()) logLine.detail = fill(tr("By way of %1"), fact.via);
    return logLine;
}

LogLine RuleLogLines::plain(const ArmyRemoved& fact) const {
    return {LogLine::Weight::Event, scenario()[fact.army].faction,
            fill(tr("%1 is destroyed"), fact.army)};
}

LogLine RuleLogLines::plain(const UnitsChanged& fact) const {
    const std::array patterns{tr("%1 recruits %2"), tr("%1 is joined by %2"),
                              tr("%1 strikes %2 from its rolls")};
    const QString& pattern = patterns[static_cast<std::size_t>(fact.change)];
    const bool many = fact.units.size() > 2;
    return {LogLine::Weight::Aside, scenario()[fact.army].faction,
            fill(pattern, fact.army,
                 many ? units(static_cast<int>(fact.units.size())) : of(fact.units)),
            many ? of(fact.units) : QString()};
}

LogLine RuleLogLines::plain(const PlacesTaken& fact) const {
    std::vector<std::string> names;
    names.reserve(fact.places.size());
    for (const PlaceId place : fact.places) names.push_back(scenario()[place].name);
    LogLine logLine{LogLine::Weight::Event, fact.to ? fact.to : fact.from, {}};
    const bool home = std::ranges::all_of(
        fact.places, [&](PlaceId place) { return scenario()[place].home == fact.to; });
    if (fact.to && fact.from)
        logLine.headline = fill(home ? tr("%1 wins back %2 from %3") : tr("%1 takes %2 from %3"),
                                *fact.to, names, *fact.from);
    else if (fact.to)
        logLine.headline = fill(home ? tr("%1 wins back %2") : tr("%1 takes %2"), *fact.to, names);
    else if (fact.from)
        logLine.headline = fill(tr("%1 loses its hold on %2"), *fact.from, names);
    else
        logLine.headline = fill(tr("No side now holds %1"), names);
    return logLine;
}

LogLine RuleLogLines::plain(const StandingChanged& fact) const {
    const FactionId side = fact.side.value_or(fact.faction);
    QString headline;
    switch (fact.standing) {
    case Standing::Main:
        headline = fill(tr("%1 enters the war on its own account"), fact.faction);
        break;
    case Standing::Neutral: headline = fill(tr("%1 becomes neutral"), fact.faction); break;
    case Standing::Ally: headline = fill(tr("%1 declares for %2"), fact.faction, side); break;
    case Standing::Vassal:
        headline = fill(tr("%1 becomes a vassal of %2"), fact.faction, side);
        break;
    case Standing::Out: headline = fill(tr("%1 is out of the war"), fact.faction); break;
    }
    return {LogLine::Weight::Event, fact.faction, headline};
}

LogLine RuleLogLines::plain(const AttributeChanged& fact) {
    return {fact.told.isNote ? LogLine::Weight::Aside : LogLine::Weight::Event, fact.faction, {}};
}

LogLine RuleLogLines::plain(const DateMoved& fact) const {
    return {.headline = fill(tr("It is now %1"), inMidSentence(of(fact.date)))};
}

} // namespace albilande
