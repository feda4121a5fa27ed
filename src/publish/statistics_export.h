#pragma once

#include "publish/publication.h"

namespace albilande {

/// As "html", a page with the charts and the map inside it. As "xlsx" or "csv", the tables.
/// Throws Error.
QByteArray statisticsFile(const Publication& publication, const QString& format);

} // namespace albilande
