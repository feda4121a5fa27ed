#pragma once

#include "rulebook/cursor.h"
#include "rulebook/draft.h"

namespace albilande::rulebook {

/// Reads the lines at the margin: all that is declared, and a plan for each block.
void declare(Draft& draft, std::span<const Line> lines);

/// Each of these says whether the line is of its sort, and throws a Fault if it is a faulty one.
bool declareName(Draft& draft, Cursor& in);
bool declareBlock(Draft& draft, Cursor& in);

void declareAttribute(Draft& draft, const Attribute& attribute);
/// Keeps the steps under a line that cannot be read, so that they are checked too.
void planStrayBlock(Draft& draft, const Line& line);

} // namespace albilande::rulebook
