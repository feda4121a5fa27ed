#pragma once

#include "ui/editor/draft_list.h"

namespace albilande {

/// With each faction's muster, if the rules have a use for one.
DraftList troopList(const Scenario& scenario, const Json& draft);
DraftList armyList(const Scenario& scenario, const Json& draft, bool running);
DraftList traitList(const Scenario& scenario, const Json& draft);

} // namespace albilande
