#pragma once

#include "storage/spreadsheet.h"

// A file of results as cells, with nothing yet made of what they say. These throw Error.
namespace albilande {

/// Whether it is a workbook rather than text, which has an encoding.
bool isWorkbook(const QByteArray& bytes);

/// Reads .xlsx, .ods, CSV and its like, or JSON.
Workbook parseResults(const QByteArray& bytes, const std::optional<QString>& encoding = {});
Workbook parsePastedResults(const QString& text);

} // namespace albilande
