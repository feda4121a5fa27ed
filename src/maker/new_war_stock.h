#pragma once

#include "core/json_cursor.h"

// What a new war is given where neither its rulebook nor its period says, from
// data/stock/new_war.json.

namespace albilande {

/// That which is offered first.
std::string usualPeriod();

/// Whether each side should have one mark of that name, however the rules use it.
bool isNameOfASeat(const std::string& mark);

/// For each of a side's armies, how many units it has of each of the first troop types.
std::vector<std::vector<int>> stockArmies();

/// With no names if there are none for a year of that length. With no length, the usual year.
Json stockCalendar(const Json& firstYear, std::optional<int> turns = {});

} // namespace albilande
