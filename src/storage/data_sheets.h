#pragma once

#include "text/data_table.h"

#include <QByteArray>
#include <functional>

// Tables for a spreadsheet, in which numbers are numbers and text is never taken for a formula.
namespace albilande {

/// One under another, each below its title.
QByteArray dataCsv(const std::vector<DataTable>& tables);
/// A worksheet for each, named by its title. Throws Error.
QByteArray dataWorkbook(const std::vector<DataTable>& tables);

/// As the workbook plugin must be given it.
std::string workbookText(QString text);
/// What `write` puts at a path, with a folder for its working files. Throws Error.
QByteArray
writtenWorkbook(const std::function<void(const std::string&, const std::string&)>& write);

} // namespace albilande
