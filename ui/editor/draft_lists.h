#pragma once

#include "rulebook/rulebook.h"
#include "ui/editor/draft_list.h"

// The tables of the map, the sides and the battlefield. A running campaign keeps its places and
// factions.

namespace albilande {

DraftList placeList(const Scenario& scenario, const Json& draft, bool running);
DraftList coastList(const Scenario& scenario, const Json& draft);
DraftList factionList(const Scenario& scenario, const Json& draft, bool running);
DraftList cardList(const Scenario& scenario, const Json& draft);
DraftList terrainList(const Scenario& scenario, const Json& draft);
DraftList weatherList(const Scenario& scenario, const Json& draft);
/// What things of one kind begin with. It has only their names if the rulebook declares nothing.
DraftList counterList(const Scenario& scenario, const Json& draft, Kind kind);

} // namespace albilande
