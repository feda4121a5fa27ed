#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace albilande {

/// Rows of trimmed cells, with the empty rows, so that each keeps its number.
using Spreadsheet = std::vector<QStringList>;

/// UTF-8 or whatever a byte-order mark says, unless an encoding is named. Throws Error rather than
/// garble any of it, and for a workbook.
QString decodeText(const QByteArray& bytes, const std::optional<QString>& encoding);

/// Throws Error for a quote that is never closed.
Spreadsheet parseCsv(const QString& text, char separator);

/// For Excel and LibreOffice. No cell is taken for a formula.
QByteArray csvOf(const Spreadsheet& rows);

/// A name with no case, accents, spaces or punctuation, for comparing with what people type.
QString folded(const QString& name);

} // namespace albilande
