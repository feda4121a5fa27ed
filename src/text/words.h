#pragma once

#include "core/scenario.h"
#include "core/terms.h"

#include <QCoreApplication>
#include <QStringList>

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
    /// "Early Summer 1354"
    QString of(const Date& date) const;
    QString yearOf(const Date& date) const;
    /// "21 regions, 5 shires"
    QString extent() const;
    /// "by fleet from Spillage"
    QString of(const Approach& approach) const;
    /// "+2 for battles at Whiffy and Slagmere"
    QString of(const Modifier& modifier) const;
    /// "d10: 6, +2 for battles at Whiffy and Slagmere = 8, needed 8"
    QString of(const Rolled& rolled) const;
    /// "Tuttinghammeshire 12, Crivenshire 9"
    QString of(const std::vector<Score>& scores) const;

    /// Fills every placeholder in one pass, so that a "%2" in somebody's name stays as it is.
    QString fill(const QString& pattern, const auto&... parts) const {
        return pattern.arg(this->of(parts)...);
    }

    /// "A, B and C"
    static QString list(QStringList items);
    static QString units(int count);
    static QString armies(int count);
    static QString regions(int count);
    static QString withSign(int number);
    static QString capitalised(QString text) { return text.replace(0, 1, text.left(1).toUpper()); }

private:
    static QString numbered(int year);

    const Scenario* m_scenario;
};

} // namespace albilande
