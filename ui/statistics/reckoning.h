#pragma once

#include "render/graph.h"
#include "text/data_table.h"
#include "text/highlights.h"

#include <memory>

namespace albilande {

/// All that takes more than a moment in a long war, and so is worked out behind.
struct Reckoning {
    using Table = std::shared_ptr<const DataTable>;

    Table battles, places, factions, casualties, commanders, regiments;
    std::vector<Highlight> bestCommanders, bestRegiments;
    std::vector<Graph> losses;
    QString failure;
};

std::shared_ptr<const Reckoning> reckoningOf(const Statistics& statistics);

} // namespace albilande
