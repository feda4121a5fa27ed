#pragma once

#include "document/import/row_plan.h"

namespace albilande {

/// Gives each row's battle. A row with none is told why, and offered the battles to choose from.
std::vector<const Candidate*> matchRows(std::vector<RowPlan>& rows, const BattleFinder& finder,
                                        const ImportAnswers& answers);

} // namespace albilande
