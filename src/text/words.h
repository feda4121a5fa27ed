#pragma once

#include "core/scenario.h"
#include "core/terms.h"

#include <QCoreApplication>
#include <QStringList>
#include <span>

namespace albilande {

/// The small parts that sentences about a scenario are made of. All of it is plain text.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    explicit Words(const Scenario& scenario) : m_scenario(&scenario) {}

    const Scenario& scenario() const { return *m_scenario; }

    static QString of(const QString& text) { return text; }
    static QString of(const std::string& text) { return QString::fromStdString(text); }
    static QString of(int number) { return QString::number(number); }
    static QString of(Dice dice);
    static QString of(Terrain terrain);
    QString of(FactionId id) const { return of(scenario()[id].name); }
    QString of(PlaceId id) const { return of(scenario()[id].name); }
    QString of(ArmyId id) const { return of(scenario()[id].name); }
    QString of(TroopId id) const { return of(scenario()[id].name); }
    QString of(CardId id) const { return of(scenario()[id].title); }
    QString of(const std::vector<PlaceId>& places) const;
    /// "A, B and C", cut short if there are many.
    static QString of(const std::vector<std::string>& names);
    /// "Early Summer 1354"
    QString of(const Date& date) const;
    QString yearOf(const Date& date) const;
    /// "21 regions, 5 kingdoms"
    QString extent() const;
    /// "by fleet from Spillage", or nothing if it starts nowhere.
    QString of(const Approach& approach) const;
    /// "+2 for the fighting at Whiffy and Slagmere"
    QString of(const Modifier& modifier) const;
    /// "+1 die for light cavalry"
    QString ofDice(const Modifier& extra) const;
    /// "d10: 6, +2 for the fighting at Whiffy and Slagmere = 8, needed 8"
    QString of(const Rolled& rolled) const;
    /// "Tuttinghammeshire 12, Crivenshire 9"
    QString of(const std::vector<Score>& scores) const;

    /// The rulebook's word, the scenario's, or else "faction"; plural unless `count` is 1.
    QString factionNoun(int count = 1) const;
    /// The rulebook's word, the scenario's, or else "region" or "place" by the map's form.
    QString placeNoun(int count = 1) const;
    /// What the score counts, or else "point".
    QString scoreNoun(int count = 2) const;
    /// "3 kingdoms"
    QString factions(int count) const;
    /// "1 region"
    QString places(int count) const;
    /// "4 armies", or the bare number if the rulebook does not say what it counts.
    QString score(int score) const;

    /// Fills every placeholder in one pass, so that a "%2" in somebody's name stays as it is.
    /// The pattern is written for bare, singular names, and is made to agree with the others.
    QString fill(const QString& pattern, const auto&... parts) const {
        std::array texts{this->of(parts)...};
        const QString agreed = agreeing(own(pattern), texts);
        return std::apply([&](const auto&... each) { return agreed.arg(each...); }, texts);
    }
    /// A name as it is written in the middle of a sentence.
    QString the(const QString& name) const;
    /// "it", "they", "he" or "she", which `fill` makes a pattern agree with.
    QString pronounFor(const QString& name) const;
    /// Some of the program's words, as the scenario's period would put them. Never give it a name.
    QString own(const QString& text) const;

    /// "A, B and C"
    static QString list(QStringList items);
    static QString units(int count);
    static QString armies(int count);
    /// With a full stop, unless it has an ending already.
    static QString sentence(const QString& text);
    /// Those that are not empty. The last is left as it is.
    static QString sentences(QStringList parts);
    /// With no capital on an article that begins it. Any other first word may be a name.
    static QString inMidSentence(const QString& text);
    /// "21st"
    static QString ordinal(int nth);
    /// "third", up to the twentieth
    static QString ordinalInWords(int nth);
    static QString withSign(int number);
    static QString capitalised(QString text) { return text.replace(0, 1, text.left(1).toUpper()); }

private:
    QString agreeing(QString pattern, std::span<QString> parts) const;
    QString counted(const Modifier& modifier) const;

    const Scenario* m_scenario;
};

} // namespace albilande
