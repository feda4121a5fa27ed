#pragma once

#include "battle/battle.h"

namespace albilande {

/// The line of its list that a contingent rolls next, or null once it is whole.
const MusterLine* nextLine(const Scenario& scenario, const Contingent& contingent);
/// Whether it has no line left to roll.
bool isMustered(const Scenario& scenario, const Army& army);
Roll rollFor(const MusterLine& line);
/// Adds the units of the next line. A line that is a plain number takes no faces.
void levy(const Scenario& scenario, Contingent& contingent, const Faces& faces);

/// Adds troops that a card brings, named after it, to one of the battle's armies.
void addCompany(const Scenario& scenario, CardId card, const Company& company, Service service,
                Army& army, const Battle& battle);

} // namespace albilande
