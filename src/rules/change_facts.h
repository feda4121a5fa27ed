#pragma once

#include "core/fact.h"
#include "rules/wording.h"

namespace albilande {

/// What a step has done to the world. Attributes with no label count only if `evenHidden`.
std::vector<Fact> factsOf(const Whole& now, const World& before, const rulebook::Step& step,
                          bool evenHidden);

/// Whether a move now would be from a battle that the army did not win.
bool fallsBack(const Whole& now, int army);

/// One that the player is shown: it has a label, or is a mark that every rulebook has.
bool isShown(const Rulebook& rulebook, int attribute);

} // namespace albilande
