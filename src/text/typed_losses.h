#pragma once

#include "campaign/statistics.h"

#include <QCoreApplication>

namespace albilande {

/// What the player typed as one army's losses, on one line.
QString typedLossesIn(const Campaign& campaign, const BattleRecord& battle, bool attacked);

/// Adds up such as "1,200 men" and "300 men". Anything but a number and a word is only counted.
class TypedLosses {
    Q_DECLARE_TR_FUNCTIONS(TypedLosses)

public:
    /// All that were given in one word, or in none.
    struct Measure {
        QString noun;
        int entries = 0;
        std::map<FactionId, std::map<int, qint64>> byTurn; ///< of each side
    };

    explicit TypedLosses(const Statistics& statistics);

    /// "1,500 men; 1 battle told in words"
    QString of(FactionId side) const;
    /// Null if no loss was given as a number.
    const Measure* commonest() const;

private:
    void add(const QString& typed, FactionId side, int turn);

    std::map<QString, Measure> m_measures; ///< by the noun without its s
    std::map<FactionId, int> m_inWords;
};

} // namespace albilande
