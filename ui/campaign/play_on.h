#pragma once

#include "campaign/autoplay.h"
#include "ui/game.h"

namespace albilande {

struct DiceSpan {
    QString label; ///< for a menu
    Until until{};
};

/// How far the player can have the dice carry the war.
std::vector<DiceSpan> diceSpans();

/// The program rolls, chooses and settles battles for everyone, as one action.
void playOnByDice(Game& game, Until until);

} // namespace albilande
