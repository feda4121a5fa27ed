#pragma once

#include "battle/book_commands.h"
#include "core/json_cursor.h"

// The JSON of the `game` line: see docs/command-line.md.
namespace albilande {

/// Throws Error, naming the key that is wrong.
SetGame readGame(const JsonCursor& at);
Json jsonOf(const SetGame& game);

} // namespace albilande
