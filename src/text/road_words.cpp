#include "text/road_words.h"

#include "text/mind_words.h"

namespace albilande {

using enum Passage::Weight;

Passage RoadWords::about(Passage::Weight weight, ArmyId army, QString headline, QString detail,
                         std::optional<Rolled> roll) const {
    return {weight, scenario()[army].faction, std::move(headline), std::move(detail),
            std::move(roll)};
}

QString RoadWords::because(const std::optional<Reasoning>& why) const {
    return MindWords(*this).explained(why);
}

Passage RoadWords::passage(const ArmyOrdered& fact) const {
    return about(Aside, fact.army, fill(tr("%1 is ordered to march"), fact.army),
                 because(fact.why));
}

Passage RoadWords::passage(const MoveRolled& fact) const {
    return about(Aside, fact.army,
                 fill(fact.roll.passed() ? tr("%1 gets on the road")
                                         : tr("%1 will not budge, and the run ends"),
                      fact.army),
                 of(fact.roll), fact.roll);
}

Passage RoadWords::passage(const RunStopped& fact) const {
    return {
        Aside, fact.side,
        fill(fact.stuck ? tr("%1 has no army that can move") : tr("%1 calls a halt"), fact.side),
        because(fact.why)};
}

Passage RoadWords::passage(const ArmyMoved& fact) const {
    if (fact.enemy)
        return about(Event, fact.army,
                     fill(tr("%1 falls on %2 at %3"), fact.army, *fact.enemy, fact.place),
                     because(fact.why));
    return about(Aside, fact.army,
                 fill(tr("%1 marches from %2 to %3"), fact.army, fact.from, fact.place),
                 because(fact.why));
}

Passage RoadWords::passage(const Scouted& fact) const {
    QString headline = fill(tr("%1 scouts %2"), fact.army, fact.roll.total());
    if (fact.against)
        headline = fill(fact.against == fact.roll.total() ? tr("%1 against %2: roll again")
                                                          : tr("%1 against %2"),
                        headline, *fact.against);
    return about(Aside, fact.army, headline, of(fact.roll), fact.roll);
}

Passage RoadWords::passage(const RoleChosen& fact) const {
    return about(
        Aside, fact.army,
        fill(fact.attacks ? tr("%1 chooses to attack at %2") : tr("%1 chooses to defend at %2"),
             fact.army, fact.place),
        because(fact.why));
}

Passage RoadWords::passage(const LossTaken& fact) const {
    return about(Event, fact.army,
                 fill(fact.removed ? tr("%1 is destroyed") : tr("%1 takes a loss"), fact.army),
                 fill(tr("Losses: %1"), fact.losses));
}

Passage RoadWords::passage(const RetreatRolled& fact) const {
    return about(Aside, fact.army,
                 fill(fact.roll.total() == 1 ? tr("%1 must retreat %2 step")
                                             : tr("%1 must retreat %2 steps"),
                      fact.army, fact.roll.total()),
                 of(fact.roll), fact.roll);
}

Passage RoadWords::passage(const ArmyRetreated& fact) const {
    QStringList detail{because(fact.why)};
    if (fact.route.size() > 2)
        detail.prepend(
            fill(tr("By way of %1"), std::vector(fact.route.begin() + 1, fact.route.end() - 1)));
    detail.removeAll({});
    return about(Aside, fact.army, fill(tr("%1 falls back to %2"), fact.army, fact.route.back()),
                 detail.join(". "));
}

Passage RoadWords::passage(const ArmyCutOff& fact) const {
    QStringList causes;
    if (!fact.barred.empty()) causes << fill(tr("the enemy bars %1"), fact.barred);
    if (!fact.crowded.empty()) causes << fill(tr("friends fill %1"), fact.crowded);
    if (causes.empty()) causes << tr("no road leads so far away");
    return about(
        Event, fact.army, fill(tr("%1 is cut off, and destroyed"), fact.army),
        fill(tr("It had to go exactly %1 from %2, but %3"), fact.steps, fact.place, list(causes)));
}

Passage RoadWords::passage(const ArmyRecovered& fact) const {
    return about(Event, fact.army, fill(tr("%1 makes good a loss"), fact.army),
                 fill(tr("Operational points spent: %1"), fact.points));
}

Passage RoadWords::passage(const PointGained& fact) const {
    return {Event, fact.side, fill(tr("%1 gains an operational point"), fact.side),
            fill(tr("It has %1"), fact.points)};
}

Passage RoadWords::passage(const StartRaid& fact) const {
    return {Aside, fact.side, fill(tr("%1 starts a raid"), fact.side)};
}

Passage RoadWords::passage(const EditList& fact) const {
    QStringList lines;
    for (const auto& [troop, count] : fact.units) lines << fill(tr("%1 %2"), troop, count);
    return about(Aside, fact.army, fill(tr("%1 has a new list"), fact.army), lines.join(", "));
}

Passage RoadWords::passage(const NamePlayers& fact) const {
    QStringList names;
    for (const std::string& name : fact.names) names << of(name);
    return {Aside, fact.side, fill(tr("The players of %1 change"), fact.side), list(names)};
}

QString RoadWords::lossesOf(const Marker& marker) {
    if (marker.losses == 0) return tr("no losses");
    return marker.losses == 1 ? tr("1 loss") : tr("%1 losses").arg(marker.losses);
}

Prompt RoadWords::prompt(const Family& state, const Question& question) const {
    if (question.topic == Topic::Army) return armyPrompt(state.board(), question);
    const ArmyId army = *question.army;
    switch (question.topic) {
    case Topic::Move:
        return {fill(tr("Will %1 march?"), army),
                {fill(tr("Needs %1 or more on a d6, or the run ends"), *question.roll->needs)},
                tr("Roll to move")};
    case Topic::Retreat:
        return {fill(tr("How far does %1 retreat?"), army),
                {fill(tr("Exactly as many steps as a %1 shows"), question.roll->dice)},
                tr("Roll the retreat")};
    case Topic::Scouting: {
        Prompt prompt{fill(tr("%1 sends out scouts"), army),
                      {fill(tr("The higher total, here on %1, chooses to attack or defend"),
                            question.roll->dice)},
                      tr("Roll to scout")};
        for (const Modifier& extra : question.roll->extraDice) prompt.lines << of(extra);
        return prompt;
    }
    case Topic::Role:
        return {fill(tr("%1 has scouted the field"), army),
                {tr("The defender picks a table edge and sets up. The attacker moves on.")},
                {},
                {{tr("Attack"), {}, tr("Attack")}, {tr("Defend"), {}, tr("Defend")}}};
    default: return placePrompt(state.board(), question);
    }
}

Prompt RoadWords::armyPrompt(const Board& board, const Question& question) const {
    const Run& run = *board.run;
    Prompt prompt{fill(tr("%1 moves. Which army?"), *question.actor),
                  {fill(tr("Move %1 needs %2 or more on a d6"), run.made + 1,
                        run.needs[static_cast<std::size_t>(run.made)])}};
    for (const Option& option : question.options) {
        if (!option.army)
            prompt.options.push_back({tr("Stop"), tr("end the run here"), tr("End the run")});
        else if (option.approach)
            prompt.options.push_back({of(*option.army),
                                      fill(tr("at %1"), option.approach->target()),
                                      fill(tr("Move %1"), *option.army)});
        else
            prompt.options.push_back(
                {fill(tr("Restore %1"), *option.army), tr("for points"), tr("Remove a loss")});
    }
    return prompt;
}

Prompt RoadWords::placePrompt(const Board& board, const Question& question) const {
    const bool retreats = question.topic == Topic::Refuge;
    Prompt prompt{
        fill(retreats ? tr("Where does %1 rally?") : tr("Where does %1 go?"), *question.army)};
    for (const Option& option : question.options) {
        const std::vector<PlaceId>& route = option.approach->route;
        OptionWords words{of(route.back()), of(scenario()[route.back()].terrain),
                          fill(retreats ? tr("Fall back to %1") : tr("March to %1"), route.back())};
        if (route.size() > 2)
            words.detail =
                fill(tr("by way of %1"), std::vector(route.begin() + 1, route.end() - 1));
        for (const ArmyId enemy : board.markers.ids())
            if (board.markers[enemy].place == route.back())
                words = {words.label, fill(tr("to fight %1"), enemy),
                         fill(tr("Give battle at %1"), route.back())};
        prompt.options.push_back(words);
    }
    return prompt;
}

} // namespace albilande
