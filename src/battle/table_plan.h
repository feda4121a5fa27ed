#pragma once

#include "battle/mission_terms.h"

namespace albilande {

/// A feature where it stands on the table.
struct Scenery {
    Feature feature{};
    Plot plot;
    std::optional<TerrainCardId> card{}; ///< none if no card's name describes it
    int seed = 0;                        ///< for its outline
};

/// A road or a river, from one edge to the opposite one.
struct Thoroughfare {
    Runs runs{};
    double from = 0; ///< where it meets the left or the top edge
    double to = 0;
    double length = 0;
    double width = 0;
    double swing = 0; ///< how far it wanders

    Point at(double along) const;
    bool touches(const Plot& plot) const;
};

struct RiverCrossing {
    Point at;
    bool isBridge = false;
};

/// A battlefield's geometry, in the measures of its TableRuler.
struct TablePlan {
    std::vector<Scenery> scenery{};
    std::optional<Thoroughfare> road{};
    std::optional<Thoroughfare> river{};
    std::vector<RiverCrossing> crossings{};
    std::optional<Plot> shore{};
};

/// The mission's key ground is laid first, and covers the card beneath it. The road and the river
/// follow the cards as they lie, and every other piece finds room in its square, clear of them.
TablePlan planOf(const Scenario& scenario, const Battlefield& field, const MissionTerms& terms);

} // namespace albilande
