#pragma once

#include "battle/battle.h"
#include "battle/players_game.h"

// Which mission a battle has, and what that does to its odds: see docs/missions.md.
namespace albilande {

/// A pitched battle if the scenario has none of that id.
const Mission& missionNamed(const Scenario& scenario, std::string_view id);

/// The attacker's chance under a mission, from that in a pitched battle. The stronger side is
/// always left the favourite.
int percentUnder(const Mission& mission, int plainPercent);

/// Whether a battle gets a mission when nobody has named one.
bool dealsMissions(const Scenario& scenario, const PlayersGame& game);

/// The chance of each of the scenario's missions, as weights. Not all are 0, unless it has none.
std::vector<int> missionWeights(const Scenario& scenario, Terrain ground, bool byFleet,
                                int plainPercent, std::string_view barred = {});

bool hasKeyGround(const Scenario& scenario, const Battlefield& field, KeyGround ground);

/// It follows from what has been rolled and dealt for the battle, so nothing more is asked.
const Mission& dealMission(const Scenario& scenario, const Battle& battle,
                           std::string_view lastHere, std::string_view lastAnywhere);

} // namespace albilande
