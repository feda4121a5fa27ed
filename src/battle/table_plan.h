#pragma once

#include "battle/battlefield.h"

namespace albilande {

/// A feature where it stands on the table.
struct Scenery {
    int position = 0;
    TerrainCardId card{};
    Point centre;
    int turns = 0;
};

/// A battlefield's geometry. A square is one unit each way, and the defender's edge is y = 0.
struct TablePlan {
    std::vector<Scenery> scenery;
    Line road;  ///< from edge to edge through every card with a road; empty if there is none
    Line river; ///< likewise
    bool shore = false; ///< along the attacker's edge
};

/// Roads and rivers are worked out from the cards as they lie, so they join up however the cards
/// are swapped or turned. With a shore, both run down to it.
TablePlan planOf(const Scenario& scenario, const Battlefield& field, bool shore);

} // namespace albilande
