#pragma once

#include "maker/draft.h"
#include "maker/wants.h"

#include <stop_token>

// Setting a draft's war out with whatever its rulebook wants: homes in one piece, capitals and
// other marks, and armies if it has none. These throw Error if the map has too few places.

namespace albilande {

/// Adds factions with made-up names until there are so many of each rank.
void inventFactions(Json& draft, int sides, int minors, std::uint64_t seed);

/// At once, and with no thought for fairness.
Scenario firstSetOut(const Json& draft, std::uint64_t seed);
/// As the forecast judges it, which takes some tenths of a second. Throws ForecastStopped.
Scenario fairSetOut(const Json& draft, std::uint64_t seed, const std::stop_token& stop = {});
/// Either of those. The draft's factions may have been renamed since.
void writeSetOut(Json& draft, const Scenario& war);
inline void setOutFairly(Json& draft, std::uint64_t seed) {
    writeSetOut(draft, fairSetOut(draft, seed));
}

/// The same, after making up any sides that it lacks, and up to so many minor factions if its rules
/// have a use for them.
void divideAmongFactions(Json& draft, int minors, std::uint64_t seed);

} // namespace albilande
