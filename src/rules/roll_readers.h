#pragma once

#include "rulebook/rulebook.h"

namespace albilande {

/// Whether the rules could go on from a roll to read its number or its faces, and not only whether
/// it passed, before the next roll takes its place. If in doubt, they could.
bool readsNumberOf(const Rulebook& book, rulebook::StepId roll);

} // namespace albilande
