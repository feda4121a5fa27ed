#pragma once

#include "campaign/campaign.h"

// An army that is dragged on the map answers whatever the rules ask on the way to its new place.
namespace albilande {

std::vector<ArmyId> draggableArmies(const Question& question, const Board& board);

/// Picks the army, has the program make its rolls, and picks the place if it is still on offer.
/// Throws Error, before any die is rolled, if no roll could bring the army there.
void dragArmy(const Campaign& campaign, Recorder& recorder, ArmyId army, PlaceId place);

} // namespace albilande
