#pragma once

#include "battle/book_commands.h"
#include "core/facts/army_commands.h"
#include "core/question.h"
#include "core/ruling.h"

namespace albilande {

/// Changes the winner, or only the grade, of a battle that was fought earlier.
struct CorrectResult {
    int battle = 0;
    std::optional<FactionId> winner{}; ///< a side; none for a draw
    std::optional<Grade> grade{};
};

/// An answer to the current question (the first two), or a command accepted beside it.
using Input = std::variant<Faces, Pick, RecordResult, CorrectResult, RuleSetting, BookCommand,
                           ArmyCommand, Controller, Ruling, Rename>;

} // namespace albilande
