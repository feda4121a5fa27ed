#pragma once

#include "publish/galley.h"
#include "text/briefing.h"

namespace albilande {

struct ArmyLayout {
    double width = 0;
    bool isTight = false; ///< lines are run together, and cards lose their flavour
};

/// Its name, commander and units. In a battle each unit has boxes for its hits and its loss.
Galley armyGalley(const Scenario& scenario, const ArmyBrief& army, const ArmyLayout& layout);

/// Those that count in full, and then the rest by name.
Galley cardsGalley(const Scenario& scenario, const Army& army, const ArmyLayout& layout);

} // namespace albilande
