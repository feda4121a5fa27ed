#include "text/words.h"

namespace albilande {

QString Words::of(Dice dice) {
    return of(toString(dice)).mid(dice.count == 1 ? 1 : 0);
}

QString Words::of(Terrain terrain) {
    switch (terrain) {
    case Terrain::Open: return tr("open country");
    case Terrain::Hilly: return tr("hills");
    case Terrain::Mountains: return tr("mountains");
    case Terrain::Wooded: return tr("woods");
    case Terrain::Marsh: return tr("marsh");
    case Terrain::Town: return tr("a town");
    case Terrain::River: return tr("a river crossing");
    case Terrain::Desert: return tr("desert");
    }
    return {};
}

QString Words::of(const std::vector<PlaceId>& places) const {
    QStringList items;
    for (const PlaceId place : places) items << of(place);
    return list(items);
}

QString Words::of(const Date& date) const {
    const std::vector<std::string>& turnNames = scenario().calendar.turnNames;
    if (date.seasons == 0) return fill(tr("Turn %1"), date.year);
    if (date.seasons == 1) return fill(tr("The year %1"), numbered(date.year));
    if (date.season < 1 || date.season > date.seasons || date.seasons > std::ssize(turnNames))
        return fill(tr("Year %1, turn %2"), numbered(date.year), date.season);
    // A year of fewer turns than there are names takes them at even intervals.
    const auto name = (date.season - 1) * std::ssize(turnNames) / date.seasons;
    return fill(tr("%1 %2"), turnNames[static_cast<std::size_t>(name)], numbered(date.year));
}

QString Words::yearOf(const Date& date) const {
    if (date.seasons == 0) return of(date);
    return fill(scenario().calendar.firstYear == 1 ? tr("Year %1") : "%1", numbered(date.year));
}

QString Words::numbered(int year) {
    return year < 0 ? tr("%1 BC").arg(-year) : of(year);
}

QString Words::extent() const {
    if (!scenario().armies.empty())
        return tr("%1 places, %2 armies")
            .arg(scenario().places.size())
            .arg(scenario().armies.size());
    return tr("%1 regions, %2 shires")
        .arg(scenario().places.size())
        .arg(scenario().factions.size());
}

QString Words::of(const Approach& approach) const {
    if (!approach.byFleet) return fill(tr("by land from %1"), approach.origin());
    return fill(tr("by fleet from %1"), approach.origin());
}

QString Words::of(const Modifier& modifier) const {
    QString amount = withSign(modifier.amount);
    switch (modifier.reason) {
    case Reason::BattleOnBorder:
        return fill(modifier.places.size() == 1 ? tr("%1 for the battle at %2")
                                                : tr("%1 for the battles at %2"),
                    amount, modifier.places);
    case Reason::HeldOnBorder:
        return fill(tr("%1 for %2 at %3"), amount, modifier.faction.value_or(FactionId{}),
                    modifier.places);
    case Reason::LightCavalry: return fill(tr("dice for light cavalry: %1"), amount);
    case Reason::HeavyCavalry: return fill(tr("dice for heavy cavalry: %1"), amount);
    case Reason::TroopList: return fill(tr("%1 from the troop list"), amount);
    }
    return amount;
}

QString Words::of(const Rolled& rolled) const {
    QStringList faces;
    for (const int face : rolled.faces) faces << of(face);
    QString text = fill(tr("%1: %2"), rolled.dice, faces.join(' '));
    for (const Modifier& modifier : rolled.modifiers) text += ", " + of(modifier);
    if (!rolled.modifiers.empty() || faces.size() > 1) text += " = " + of(rolled.total());
    for (const Modifier& extra : rolled.extraDice) text += ", " + of(extra);
    return rolled.needs ? fill(tr("%1, needed %2"), text, *rolled.needs) : text;
}

QString Words::of(const std::vector<Score>& scores) const {
    QStringList items;
    for (const Score& score : scores)
        items << fill(score.losses ? tr("%2 for %1") : tr("%1 %2"), score.side,
                      score.losses ? armies(score.places) : of(score.places));
    return items.join(", ");
}

QString Words::list(QStringList items) {
    if (items.size() < 2) return items.join("");
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(", "), last);
}

QString Words::units(int count) {
    return count == 1 ? tr("1 unit") : tr("%1 units").arg(count);
}

QString Words::armies(int count) {
    return count == 1 ? tr("1 army") : tr("%1 armies").arg(count);
}

QString Words::regions(int count) {
    return count == 1 ? tr("1 region") : tr("%1 regions").arg(count);
}

QString Words::withSign(int number) {
    return (number < 0 ? QChar(0x2212) : QChar('+')) + QString::number(std::abs(number));
}

} // namespace albilande
