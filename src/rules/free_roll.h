#pragma once

#include "core/dice.h"
#include "core/ruling.h"

namespace albilande {

/// Any dice, rolled by hand: `umpire dice 2d6+1 [FACE...] [for PURPOSE]`.
struct FreeRoll {
    static constexpr std::string_view kRuling = "dice";

    DiceExpression dice;
    Faces faces{}; ///< none until they are rolled
    std::string purpose{};

    /// Throws Error, naming what is wrong.
    static FreeRoll of(const Ruling& ruling);
    Ruling ruling() const;
};

/// A question for a d6 to answer with yes or no: `umpire ask "Does it rain?" [FACE]`.
struct YesOrNo {
    static constexpr std::string_view kRuling = "ask";
    static constexpr Dice kDice{1, 6};

    std::string question;
    Faces faces{}; ///< none until it is rolled

    /// Throws Error, naming what is wrong.
    static YesOrNo of(const Ruling& ruling);
    Ruling ruling() const;
};

/// Throws Error unless it has dice in it, and is within the limits.
DiceExpression parseRoll(std::string_view text);

} // namespace albilande
