#pragma once

#include "campaign/past_forecasts.h"
#include "campaign/roll_of_honour.h"
#include "text/data_table.h"
#include "text/words.h"

namespace albilande {

class StatisticsTables : Words {
    Q_DECLARE_TR_FUNCTIONS(StatisticsTables)

public:
    explicit StatisticsTables(const Statistics& statistics)
        : Words(statistics.scenario()), m_statistics(statistics) {}

    /// With the raids, in the order in which they were called.
    DataTable battles() const;
    DataTable factions() const;
    DataTable places() const;
    DataTable casualties() const;
    DataTable regiments(const RollOfHonour& roll) const;
    DataTable commanders(const RollOfHonour& roll) const;
    /// Each side's score, and its chance where that is known, turn by turn.
    DataTable fortunes(const std::vector<PastForecast>& forecasts) const;

    /// A commander who has none goes by the army or the faction.
    QString nameOf(const Veteran& veteran) const;

private:
    using Cell = DataTable::Cell;

    Cell cellOf(FactionId faction) const { return {of(faction), {}, faction}; }
    DataTable::Row rowOf(const BattleRecord& battle) const;
    static QString mannerOf(const BattleRecord& battle);
    Cell lossesOf(const BattleRecord& battle) const;
    /// "Whiffy (2), Slagmere"
    QString fieldsOf(const Veteran& veteran, bool onlyHonours) const;

    const Statistics& m_statistics;
};

std::vector<int> battlesOf(const Veteran& veteran);

} // namespace albilande
