#pragma once

#include "battle/battle.h"

namespace albilande {

/// The name of a faction's nth company (from 0) of a troop type: the same in every battle.
std::string companyName(const Scenario& scenario, FactionId faction, TroopId troop, int nth);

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
