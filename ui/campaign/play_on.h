#pragma once

#include "campaign/autoplay.h"
#include "ui/game.h"

#include <QWidget>

namespace albilande {

struct DiceSpan {
    QString label; ///< for a menu
    Until until{};
};

/// How far the player can have the dice carry the war.
std::vector<DiceSpan> diceSpans();

/// Not where there is nothing for the dice to do, or they could never get that far.
bool canPlayOn(const War& war, Until until);

/// The program rolls, chooses and settles battles for everyone, as one action. It does so on
/// another thread, with progress and Cancel if it takes long.
void playOnByDice(QWidget* parent, Game& game, Until until);

} // namespace albilande
