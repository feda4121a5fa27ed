#pragma once

#include "storage/spreadsheet.h"
#include "storage/workbook/package.h"

// Each cell comes out as text, and a formula as its saved result. These throw Error.
namespace albilande {

Workbook readXlsx(WorkbookPackage& package);
Workbook readOds(WorkbookPackage& package);

} // namespace albilande
