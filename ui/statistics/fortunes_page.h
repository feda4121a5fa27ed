#pragma once

#include "ui/statistics/desk.h"
#include "ui/statistics/graph_card.h"

namespace albilande {

/// What stands out, the scores, and a forecast that is worked out behind until the desk is stopped.
QWidget* fortunesPage(const std::shared_ptr<const Statistics>& statistics, StatisticsDesk& desk,
                      const BattleChooser& choose);

} // namespace albilande
