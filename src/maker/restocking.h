#pragma once

#include "maker/draft.h"

// Changes to a draft's troops and stock that leave nothing naming what has gone.

namespace albilande {

/// It joins each muster that has room, and each army that has nothing else.
void addTroop(Json& draft, const std::string& name);

/// Armies and musters lose their units, unless that would leave them none. A card takes the
/// nearest troops of the same kind, and goes if it needs some and there are none. Gives a sentence
/// for each sort of thing that it mended. Throws Error if the rulebook names one of them.
std::vector<std::string> removeTroops(Json& draft, const std::vector<std::size_t>& rows);

/// Swaps in the period's troops, cards, terrain, weather, names, words and look. Armies and each
/// faction's own muster take the nearest of the new troops. Throws Error for an unknown period.
void setPeriod(Json& draft, const std::string& period);

} // namespace albilande
