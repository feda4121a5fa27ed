#pragma once

#include "core/dice.h"

// What dice can show.
namespace albilande {

/// `source` has a `face(sides)` that gives any number from 1 to `sides`.
int rollDie(auto& source, int sides) {
    if (sides != kD66) return source.face(sides);
    const int tens = source.face(6);
    return 10 * tens + source.face(6);
}

/// Throws Error if the die has no such face.
void checkFace(int sides, int face);
/// From what real dice show: 0 is a d10's ten and a d100's hundred, and a d66 may be given as its
/// two d6.
Faces asRead(Dice dice, Faces typed);
/// Every total that can come up, from the lowest.
std::vector<int> totalsOf(const DiceExpression& roll);

} // namespace albilande
