#pragma once

#include "cartography/atlas.h"
#include "core/board.h"

namespace albilande {

/// The line along which an attack is drawn. An army marches over the border or crossing. A fleet
/// sails from shore to shore past each region of its route, or takes an arc if there is no way.
Line attackPathOf(const Atlas& atlas, const Approach& approach);

} // namespace albilande
