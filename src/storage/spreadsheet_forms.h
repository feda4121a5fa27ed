#pragma once

#include <QStringList>

// A spreadsheet that opens CSV turns "3-1" into a date, "40%" into 0.4 and "007" into 7. A cell is
// what a spreadsheet has made of some text if these two lists have an entry in common.
namespace albilande {

/// The values that a spreadsheet could take the text for.
QStringList valuesTakenFor(const QString& text);
/// The values that a spreadsheet could be showing with the cell.
QStringList valuesShownBy(const QString& cell);

} // namespace albilande
