#include "text/standing_words.h"

namespace albilande {
namespace {

bool isCounter(const Reading& reading) {
    return reading.attribute->form == rulebook::Attribute::Form::Counter;
}

} // namespace

QString StandingWords::readings(const std::vector<Reading>& readings) {
    QStringList items;
    for (const Reading& reading : readings) items << of(reading.text);
    return items.join(", ");
}

QString StandingWords::rankOf(const FactionStanding& row) const {
    switch (row.standing) {
    case Standing::Main: return {};
    case Standing::Neutral: return tr("neutral");
    case Standing::Ally: return fill(tr("ally since turn %1"), row.since);
    case Standing::Vassal: return fill(tr("vassal since turn %1"), row.since);
    case Standing::Out: return fill(tr("out since turn %1"), row.since);
    }
    return {};
}

QString StandingWords::standing(const FactionStanding& row, const War& war) const {
    QStringList parts{rankOf(row)};
    // What a faction outside the war began with is of no interest until it has changed.
    std::vector<Reading> all = war.readingsOf(Kind::Faction, thingOf(row.faction));
    std::erase_if(all, [&](const Reading& each) {
        return !row.side && isCounter(each) && each.value == each.attribute->initial;
    });
    parts << readings(all);
    parts.removeAll({});
    return parts.join(", ");
}

QString StandingWords::aboutArmy(ArmyId army, const War& war) const {
    const ArmyState& state = war.machine().now.state.world.armies[thingOf(army)];
    if (state.removed) return tr("destroyed");
    std::vector<Reading> all = war.readingsOf(Kind::Army, thingOf(army));
    std::erase_if(all, [](const Reading& each) { return isCounter(each) && each.value == 0; });
    QStringList parts{readings(all)};
    if (const auto place = idOf<PlaceId>(state.place)) parts.prepend(fill(tr("at %1"), *place));
    parts.removeAll({});
    return parts.join(", ");
}

QString StandingWords::conditionOf(ArmyId army, const War& war) {
    QStringList counters;
    QStringList parts;
    for (const Reading& each : war.readingsOf(Kind::Army, thingOf(army)))
        (isCounter(each) ? counters : parts)
            << (isCounter(each) && each.value == 0 ? tr("no %1").arg(of(each.attribute->label))
                                                   : of(each.text));
    if (!counters.empty()) parts.prepend(tr("with %1").arg(list(counters)));
    return parts.join(", ");
}

QStringList StandingWords::holding(PlaceId place, const Holding& held, const War& war) const {
    if (!held.holder)
        return war.rulebook().uses(rulebook::Do::Take) ? QStringList{tr("Held by nobody")}
                                                       : QStringList();
    if (held.occupied)
        return {fill(tr("Occupied by %1"), *held.holder),
                fill(tr("A home %1 of %2"), placeNoun(), *scenario()[place].home)};
    return {fill(held.neutral ? tr("Held by %1, a neutral") : tr("Held by %1"), *held.holder)};
}

QStringList StandingWords::aboutPlace(PlaceId place, const War& war) const {
    const Board board = war.board();
    QStringList lines;
    for (const ArmyId army : board.markers.ids()) {
        if (board.markers[army].place != place) continue;
        const QString name = fill(tr("%1 (%2)"), army, board.markers[army].faction);
        const QString condition = conditionOf(army, war);
        lines << (condition.isEmpty() ? name : fill(tr("%1, %2"), name, condition));
    }
    lines << holding(place, board.holdings[place], war);
    for (const Landmark& landmark : board.landmarks)
        if (landmark.place == place) lines << capitalised(of(landmark.label));
    for (const Reading& reading : war.readingsOf(Kind::Place, thingOf(place)))
        lines << capitalised(of(reading.text));
    return lines << fill(tr("Ground: %1"), scenario()[place].terrain);
}

QString StandingWords::verdict(const Outcome& outcome) const {
    return outcome.winner ? fill(tr("%1 wins the war"), *outcome.winner)
                          : tr("The war ends in a draw");
}

QString StandingWords::howItEnded(const Outcome& outcome, const std::vector<Score>& scores) const {
    if (!outcome.reason.empty()) return capitalised(sentence(of(outcome.reason)));
    if (scores.empty()) return tr("No side is left.");
    if (outcome.ending == Ending::Rules) return fill(tr("The count was %1."), scores);
    const QString count =
        fill(outcome.ending == Ending::Umpire ? tr("When the umpire ended it, the count was %1.")
                                              : tr("After the last turn, the count was %1."),
             scores);
    const int best = std::ranges::max(scores, {}, &Score::score).score;
    const bool tied = std::ranges::count(scores, best, &Score::score) > 1;
    return outcome.winner && tied ? fill(tr("%1 The tie-break went to %2."), count, *outcome.winner)
                                  : count;
}

} // namespace albilande
