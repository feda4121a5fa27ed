#pragma once

#include "publish/chronicle.h"

#include <QIODevice>
#include <QPageSize>

namespace albilande {

/// The chronicle as a PDF, with a title page, contents and running heads. It is written a page at
/// a time, and gives a line for each picture that is not as it should be.
QStringList writeBook(QIODevice& file, const QPageSize& size, const Publication& publication,
                      const ChronicleOptions& options);

} // namespace albilande
