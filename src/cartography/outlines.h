#pragma once

#include "cartography/projection.h"

namespace albilande {

using Outlines = IdVector<PlaceId, Shape>;

/// A valid outline for every place, in the atlas's units: the scenario's if it has a usable one,
/// or else an invented one. Where two overlap the smaller wins, so an enclave needs no hole.
Outlines outlinesOf(const Scenario& scenario, const Projection& projection);

} // namespace albilande
