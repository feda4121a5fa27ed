#pragma once

#include "rules/area/war.h"

namespace albilande::area {

Json stateOf(const Scenario& scenario, const War<PlaceSet>& war);
Rules rulesIn(const JsonCursor& state, std::string_view key);
/// Throws Error if the rules could not go on from the state. The map must fit its fleet range.
template <class Set>
War<Set> warFrom(const Scenario& scenario, const Geography<Set>& map, const JsonCursor& state);

} // namespace albilande::area
