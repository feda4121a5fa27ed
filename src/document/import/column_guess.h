#pragma once

#include "document/import/sheet_layout.h"

namespace albilande {

/// Gives a meaning to each column that the player has not, from its heading and its cells.
void guessColumns(std::vector<SheetColumn>& columns, bool hasHeadings, const SheetContext& context);

} // namespace albilande
