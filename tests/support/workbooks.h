#pragma once

#include <QByteArray>
#include <map>

// Workbooks made from XML, for what no spreadsheet here would write.
namespace albilande {

using ZipParts = std::map<QByteArray, QByteArray>;
QByteArray zipOfParts(const ZipParts& parts);

/// One worksheet, from what goes inside its sheetData. Styles 1 to 4 are a date, a percentage, a
/// time and a number of "days".
ZipParts xlsxParts(const QByteArray& rows, const QByteArray& sharedStrings = {});
/// One worksheet, from its rows, with the prefixes o, t and x for office, table and text.
ZipParts odsParts(const QByteArray& rows);

} // namespace albilande
