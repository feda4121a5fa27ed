#pragma once

#include "rules/machine.h"

namespace albilande {

/// The war's state under rules that play the same with nobody watching, but more quickly. Their
/// options are worked in, and they pass over the steps that only tell. Every step and variable
/// keeps its place.
State streamlined(const Machine<WideGroup>& machine, bool withTableOrders);

} // namespace albilande
