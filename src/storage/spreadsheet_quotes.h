#pragma once

#include <QString>

namespace albilande {

/// Makes proper CSV of rows whose cells may begin with a quotation mark that is only text.
/// Spreadsheets do not escape those when rows are copied, and nor do people who type a file.
QString withTypedQuotesEscaped(const QString& text, QChar separator, bool copied);

} // namespace albilande
