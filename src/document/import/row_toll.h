#pragma once

#include "campaign/campaign.h"
#include "document/import/result_row.h"

namespace albilande {

/// What a row says of how clearly its battle was won, and of the units that were lost.
struct RowToll {
    std::optional<Grade> grade{};
    std::vector<std::string> lost{};  ///< ids
    std::vector<std::string> names{}; ///< of the same units
    bool tellsOfLosses = false;       ///< if only that there were none
    /// Cells of these columns are not taken, and so are kept as words in the battle's record.
    std::set<Column> asWords{};
    bool isTooLate = false; ///< the result is in, and says otherwise

    /// "a narrow victory; lost: the 1st Foot", or nothing.
    std::string inWords() const;
    /// A row that corrects the winner sets the grade too.
    void takeGrade();
};

/// Throws Error for a grade or a unit that is none, in a battle that waits.
RowToll tollOf(const ResultRow& row, const Campaign& campaign, const BattleRecord& record);

} // namespace albilande
