#pragma once

#include "document/import/sheet_layout.h"

namespace albilande {

struct WorksheetChoice {
    std::size_t index = 0;
    std::vector<std::size_t> alsoResults{}; ///< others that have results for this campaign
    bool isTied = false;                    ///< the first of those has as good a claim
};

/// The one that is named, or else the one with the most results for this campaign. Throws Error if
/// none has the name.
WorksheetChoice chooseWorksheet(const Workbook& book, const std::optional<QString>& name,
                                const SheetContext& context);

} // namespace albilande
