#pragma once

#include "text/highlights.h"
#include "ui/statistics/picture_card.h"

namespace albilande {

/// Tiles side by side, each of which leads to its battles.
QWidget* highlightRow(const std::shared_ptr<const Statistics>& statistics,
                      const std::vector<Highlight>& highlights, const BattleChooser& choose);

} // namespace albilande
