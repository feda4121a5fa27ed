#include "core/die_faces.h"

#include "core/error.h"
#include "core/say.h"

#include <algorithm>

namespace albilande {
namespace {

bool isOfAD6(int face) {
    return face >= 1 && face <= 6;
}

bool canShow(int sides, int face) {
    return sides == kD66 ? isOfAD6(face / 10) && isOfAD6(face % 10) : face >= 1 && face <= sides;
}

} // namespace

void checkFace(int sides, int face) {
    if (canShow(sides, face)) return;
    if (sides == kD66) throw Error(Say::tr("a d66 shows two digits from 1 to 6, not %1", face));
    throw Error(Say::tr("a d%1 shows 1 to %2, not %3", sides, sides, face));
}

Faces asRead(Dice dice, Faces typed) {
    if (dice.sides == 10 || dice.sides == 100) std::ranges::replace(typed, 0, dice.sides);
    if (dice.sides != kD66 || typed.size() % 2 != 0 || !std::ranges::all_of(typed, isOfAD6))
        return typed;
    Faces pairs;
    for (std::size_t tens = 0; tens < typed.size(); tens += 2)
        pairs.push_back(10 * typed[tens] + typed[tens + 1]);
    return pairs;
}

std::vector<int> totalsOf(const DiceExpression& roll) {
    const auto [count, sides] = roll.dice;
    std::vector<int> totals;
    for (int sum = count * roll.dice.lowestFace(); sum <= count * sides; ++sum)
        if (count > 1 || canShow(sides, sum)) totals.push_back(sum + roll.bonus);
    return totals;
}

} // namespace albilande
