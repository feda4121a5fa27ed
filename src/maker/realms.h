#pragma once

#include "maker/draft.h"
#include "maker/names.h"

// Sharing a map out so that the war is a fair one, as the forecast judges it.

namespace albilande {

/// Two main factions and up to `minors` others, each in one piece. The factions that are there
/// come first, and more are made up.
void divideIntoRealms(Json& draft, int minors, std::uint64_t seed);
/// Up to three armies a side, within reach of each other.
void deployArmies(Json& draft, std::uint64_t seed);

/// How many minor factions suit a map.
int usualMinors(std::size_t places);

} // namespace albilande
