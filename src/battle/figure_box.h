#pragma once

#include "battle/battle.h"
#include "battle/collection.h"

namespace albilande {

/// The player's figures that are not on the table yet.
class FigureBox {
public:
    enum class Likeness : std::uint8_t { SameArm, Any };

    FigureBox(const Scenario& scenario, const Collection& collection)
        : m_scenario(&scenario), m_left(collection.stock) {}

    /// Takes the figures that are most like the unit, and notes in it if they only stand in. False
    /// if there are none that are like enough.
    bool take(Unit& unit, FactionId faction, FactionId side, Likeness likeness);

private:
    TroopKind kindOf(const Stock& stock) const;

    const Scenario* m_scenario;
    std::vector<Stock> m_left; ///< empty for no limit
};

} // namespace albilande
