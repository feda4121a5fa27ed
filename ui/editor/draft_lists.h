#pragma once

#include "ui/editor/draft_table.h"

namespace albilande {

/// The tables that a scenario of this form has. A running campaign keeps its places and factions.
std::vector<DraftList> listsFor(const Scenario& scenario, bool running);

} // namespace albilande
