#pragma once

#include "core/die_faces.h"
#include "rules/machine.h"
#include "strategy/quick_dice.h"

namespace albilande {

/// Answers a roll, a pick by dice or a step by hand. False for any other question.
template <class G>
bool answerWithoutThought(Machine<G>& machine, QuickDice& dice) {
    if (machine.waits() == Waits::ForRoll) {
        const Dice wanted = machine.roll().dice;
        std::array<int, limits::kDiceInARoll> room;
        const std::span faces(room.data(), static_cast<std::size_t>(wanted.count));
        for (int& face : faces) face = rollDie(dice, wanted.sides);
        machine.answerRoll(faces);
    } else if (machine.waits() == Waits::ByHand) {
        machine.answerByHand();
    } else if (machine.waits() == Waits::ForPick
               && at(machine.now.book().picks, machine.step().n).byDice) {
        machine.answerPick(
            at(machine.choices(), dice.below(static_cast<int>(machine.choices().size()))));
    } else {
        return false;
    }
    return true;
}

} // namespace albilande
