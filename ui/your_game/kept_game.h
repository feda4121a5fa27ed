#pragma once

#include "ui/your_game/outfit.h"

// The player's game as their settings keep it, for every new campaign.
namespace albilande {

bool wasAskedForGame();
void noteAskedForGame();

/// Figures are kept by arm, in a box for each set of arms that the player has been asked about. A
/// scenario gets the box that suits its troops, or else no limit: pikemen make poor tanks.
Outfit keptOutfit(const Scenario& scenario);
void keepOutfit(const Scenario& scenario, const Outfit& outfit);

} // namespace albilande
