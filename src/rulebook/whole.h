#pragma once

#include "rulebook/draft.h"

// What can only be checked or worked out once every block has its steps.

namespace albilande::rulebook {

/// Checks what reaches what, and sets `Block::mayFight` and each `ask ... again`. Gives the blocks
/// in an order in which each comes after those that it calls.
std::vector<std::int32_t> checkReach(Draft& draft);
/// Finds where `roll` or `passed` would not be what the writer meant.
void checkRollsRead(Draft& draft, std::span<const std::int32_t> calledFirst);
/// Sets each question's `leadIn`, and each pick's `mover` and `start`s.
void relateQuestions(Draft& draft);

} // namespace albilande::rulebook
