#pragma once

#include "battle/battle.h"

namespace albilande {

/// Each number has a name of its own, which is the same in every battle.
std::string companyName(const Faction& faction, std::size_t serial);

/// A contingent's nth unit (from 0) of a troop type.
Unit newUnit(const Scenario& scenario, const Contingent& contingent, TroopId troop, int nth);

/// The line of its list that a contingent rolls next, or null once it is whole.
const MusterLine* nextLine(const Scenario& scenario, const Contingent& contingent);
Roll rollFor(const MusterLine& line);
/// Adds the units of the next line. A line that is a plain number takes no faces.
void levy(const Scenario& scenario, Contingent& contingent, const Faces& faces);

/// Troops that a card brings, named after it.
Contingent contingentFrom(const Scenario& scenario, CardId card, const Company& company,
                          FactionId side, Service service);

} // namespace albilande
