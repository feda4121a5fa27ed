#pragma once

#include "battle/book_commands.h"
#include "core/scenario.h"

#include <QString>

namespace albilande {

/// The player's game and the figures that they have for it.
struct Outfit {
    PlayersGame game{};
    Collection collection{};

    friend bool operator==(const Outfit&, const Outfit&) = default;
};

using FiguresByArm = std::map<TroopKind, int>;

/// Every arm that the scenario has, with all the collection's units of it.
FiguresByArm figuresByArm(const Scenario& scenario, const Collection& collection);

/// Names only what differs, so that a waiting army is not fitted again for nothing.
std::vector<BookCommand> commandsBetween(const Outfit& from, const Outfit& to);

int unitsOwned(const Outfit& outfit);
/// "6 units a side on 3 by 3 feet, from a box of 14 units"
QString summaryOf(const Outfit& outfit);

} // namespace albilande
