#pragma once

#include "document/import/row_plan.h"
#include "document/import/worksheet_choice.h"

namespace albilande {

/// A sentence for each thing in the file, apart from its columns, that is left out or is suspect.
std::vector<std::string> remarksOn(const Workbook& book, const WorksheetChoice& choice,
                                   const SheetLayout& layout, const std::vector<RowPlan>& rows);

/// "A", "B" and "C"
std::string quotedList(const QStringList& names);

} // namespace albilande
