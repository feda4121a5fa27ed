#pragma once

namespace albilande {

/// Dice take no more than two units in three, since an army breaks before it is wiped out.
constexpr int mostLostByDice(int unitsPresent) {
    return (2 * unitsPresent + 2) / 3;
}

} // namespace albilande
