#include "text/words.h"

#include "core/agreement.h"
#include "core/prepositions.h"
#include "rules/wording.h"

#include <QRegularExpression>

namespace albilande {
namespace {

/// A scenario that is being made may have none yet.
const Rulebook& rulebookOf(const Scenario& scenario) {
    static const Rulebook blank;
    return scenario.rulebook ? *scenario.rulebook : blank;
}

QString nounOr(const Noun& own, int count, const QString& one, const QString& many) {
    if (own.many.empty()) return count == 1 ? one : many;
    return QString::fromStdString(count == 1 ? own.one : own.many);
}

} // namespace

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

QString Words::of(const std::vector<std::string>& names) {
    return of(listOf(names));
}

QString Words::of(const Date& date) const {
    return of(spellDate(scenario().calendar, date));
}

QString Words::yearOf(const Date& date) const {
    if (!date.year) return of(date);
    return fill(scenario().calendar.firstYear.value_or(1) == 1 ? tr("Year %1") : "%1",
                spellYear(*date.year));
}

QString Words::extent() const {
    const auto count = [](const auto& all) { return static_cast<int>(all.size()); };
    return fill(tr("%1, %2"),
                scenario().places.empty() ? tr("No map") : places(count(scenario().places)),
                scenario().armies.empty() ? factions(count(scenario().factions))
                                          : armies(count(scenario().armies)));
}

QString Words::of(const Approach& approach) const {
    if (approach.route.size() < 2) return {};
    return fill(approach.byFleet ? tr("by fleet from %1") : tr("by land from %1"),
                approach.origin());
}

QString Words::counted(const Modifier& modifier) const {
    std::vector<std::string> names;
    names.reserve(modifier.places.size() + modifier.things.size());
    for (auto place = modifier.places.begin(); place != modifier.places.end(); ++place) {
        if (std::find(modifier.places.begin(), place, *place) != place) continue;
        const auto times = static_cast<int>(std::ranges::count(modifier.places, *place));
        const QString name =
            times == 2 ? fill(tr("%1 (twice)"), *place) : fill(tr("%1 (%2 times)"), *place, times);
        names.push_back(times == 1 ? scenario()[*place].name : name.toStdString());
    }
    std::ranges::copy(modifier.things, std::back_inserter(names));
    if (names.empty()) return of(modifier.reason);
    if (modifier.reason.empty()) return of(names);
    const QString where = scenario().form == MapForm::Regions ? tr("%1 in %2") : tr("%1 at %2");
    return fill(modifier.things.empty() ? where : tr("%1 (%2)"), modifier.reason, names);
}

QString Words::of(const Modifier& modifier) const {
    const QString cause = counted(modifier);
    return cause.isEmpty() ? withSign(modifier.amount)
                           : fill(tr("%1 for %2"), withSign(modifier.amount), cause);
}

QString Words::ofDice(const Modifier& extra) const {
    const QString dice =
        fill(std::abs(extra.amount) == 1 ? tr("%1 die") : tr("%1 dice"), withSign(extra.amount));
    const QString cause = counted(extra);
    return cause.isEmpty() ? dice : fill(tr("%1 for %2"), dice, cause);
}

QString Words::of(const Rolled& rolled) const {
    QStringList faces;
    for (const int face : rolled.faces) faces << of(face);
    QString text = fill(tr("%1: %2"), rolled.dice, faces.join(' '));
    for (const Modifier& modifier : rolled.modifiers) text += ", " + of(modifier);
    if (!rolled.modifiers.empty() || faces.size() > 1) text += " = " + of(rolled.total());
    for (const Modifier& extra : rolled.extraDice)
        text = fill(tr("%1, with %2"), text, ofDice(extra));
    return rolled.needs ? fill(tr("%1, needed %2"), text, *rolled.needs) : text;
}

QString Words::of(const std::vector<Score>& scores) const {
    QStringList items;
    for (const Score& each : scores)
        items << fill(rulebookOf(scenario()).scoreNoun.many.empty() ? tr("%1 %2") : tr("%2 for %1"),
                      each.side, score(each.score));
    return items.join(", ");
}

QString Words::agreeing(QString pattern, std::span<QString> parts) const {
    const bool mayBeAtARegion =
        scenario().form == MapForm::Regions && pattern.contains(u"at %", Qt::CaseInsensitive);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        std::string name = parts[i].toStdString();
        const auto placeholder = [i] { return '%' + std::to_string(i + 1); };
        if (mayBeAtARegion && pattern.contains(of("at " + placeholder()), Qt::CaseInsensitive)
            && std::ranges::count(scenario().places, name, &Place::name) > 0) {
            std::string within = pattern.toStdString();
            wordForARegion(within, placeholder());
            pattern = of(within);
        }
        const Manner manner = mannerOf(scenario(), name);
        if (manner == Manner{} && !name.starts_with("The ")) continue;
        std::string agreed = pattern.toStdString();
        agree(agreed, placeholder(), name, manner);
        pattern = of(agreed);
        parts[i] = of(name);
    }
    return pattern;
}

QString Words::the(const QString& name) const {
    return of(withArticle(name.toStdString(), mannerOf(scenario(), name.toStdString())));
}

QString Words::pronounFor(const QString& name) const {
    return of(std::string(nameOf(mannerOf(scenario(), name.toStdString()).pronoun)));
}

QString Words::own(const QString& text) const {
    const Glossary& glossary = scenario().words.glossary;
    return glossary.empty() ? text : of(reworded(text.toStdString(), glossary));
}

QString Words::factionNoun(int count) const {
    const Noun& noun = rulebookOf(scenario()).faction;
    return nounOr(noun.many.empty() ? scenario().words.faction : noun, count, tr("faction"),
                  tr("factions"));
}

QString Words::placeNoun(int count) const {
    const Noun& noun = rulebookOf(scenario()).place;
    if (scenario().form == MapForm::Regions)
        return nounOr(noun, count, own(tr("region")), own(tr("regions")));
    return nounOr(noun.many.empty() ? scenario().words.place : noun, count, tr("place"),
                  tr("places"));
}

QString Words::scoreNoun(int count) const {
    const Noun& noun = rulebookOf(scenario()).scoreNoun;
    if (noun.many == "places") return placeNoun(count);
    return nounOr(noun, count, tr("point"), tr("points"));
}

QString Words::factions(int count) const {
    return fill(tr("%1 %2"), count, factionNoun(count));
}

QString Words::places(int count) const {
    return fill(tr("%1 %2"), count, placeNoun(count));
}

QString Words::score(int score) const {
    if (rulebookOf(scenario()).scoreNoun.many.empty()) return of(score);
    return fill(tr("%1 %2"), score, scoreNoun(score));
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

QString Words::sentence(const QString& text) {
    static const QRegularExpression ended(R"([.!?…]["”’')]?$)");
    return text.isEmpty() || ended.match(text).hasMatch() ? text : text + '.';
}

QString Words::sentences(QStringList parts) {
    parts.removeAll({});
    for (qsizetype i = 0; i + 1 < parts.size(); ++i) parts[i] = sentence(parts[i]);
    return parts.join(' ');
}

QString Words::inMidSentence(const QString& text) {
    for (const QString& article : {tr("The "), tr("A "), tr("An "), tr("No ")})
        if (text.startsWith(article)) return text.front().toLower() + text.mid(1);
    return text;
}

QString Words::ordinal(int nth) {
    const std::array patterns{tr("%1th"), tr("%1st"), tr("%1nd"), tr("%1rd")};
    const int last = nth % 100 / 10 == 1 ? 0 : nth % 10;
    return patterns[static_cast<std::size_t>(last > 0 && last < 4 ? last : 0)].arg(nth);
}

QString Words::ordinalInWords(int nth) {
    return tr("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
              "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth "
              "twentieth")
        .split(' ')
        .value(nth - 1, ordinal(nth));
}

QString Words::withSign(int number) {
    return (number < 0 ? QChar(0x2212) : QChar('+')) + QString::number(std::abs(number));
}

} // namespace albilande
