#pragma once

#include "rules/war.h"
#include "text/words.h"

namespace albilande {

/// How things stand: of factions, of places and of the war.
class StandingWords : Words {
    Q_DECLARE_TR_FUNCTIONS(StandingWords)

public:
    explicit StandingWords(const Words& words) : Words(words) {}

    /// "3 points, veteran"
    static QString readings(const std::vector<Reading>& readings);
    /// "ally since turn 2", and then its readings. It may be empty.
    QString standing(const FactionStanding& row, const War& war) const;
    /// "at Kish, 1 loss", or "destroyed". Counters that stand at 0 are left out.
    QString aboutArmy(ArmyId army, const War& war) const;
    /// "with no losses", or "with 1 loss, and worn". It is empty if the army has no readings.
    static QString conditionOf(ArmyId army, const War& war);
    QStringList aboutPlace(PlaceId place, const War& war) const;
    /// "Crivenshire wins the war"
    QString verdict(const Outcome& outcome) const;
    QString howItEnded(const Outcome& outcome, const std::vector<Score>& scores) const;

private:
    QString rankOf(const FactionStanding& row) const;
    QStringList holding(PlaceId place, const Holding& held, const War& war) const;
};

} // namespace albilande
