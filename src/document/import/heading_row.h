#pragma once

#include "document/import/sheet_layout.h"

namespace albilande {

struct HeadingRow {
    QStringList cells{}; ///< none if the results have no headings
    std::size_t top = 0;
    std::size_t end = 0; ///< headings may take two rows
};

/// Looks past titles and summaries near the top.
HeadingRow findHeadings(const Worksheet& sheet, const SheetContext& context);

} // namespace albilande
