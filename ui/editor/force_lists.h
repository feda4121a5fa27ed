#pragma once

#include "ui/editor/draft_columns.h"

namespace albilande {

/// With each faction's muster, if the rules have a use for one.
DraftList troopList(const std::shared_ptr<const Rulebook>& rules);
DraftList armyList(const std::shared_ptr<const Rulebook>& rules, bool running);

} // namespace albilande
