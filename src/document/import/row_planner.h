#pragma once

#include "document/result_import.h"

namespace albilande {

/// Fills in the plan's rows and notes, and leaves in its answers those that are worth remembering.
void planRows(ImportPlan& plan, std::vector<ResultRow> rows, const Campaign& campaign,
              const SheetContext& context, const ImportChoices& choices);

} // namespace albilande
