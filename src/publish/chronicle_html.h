#pragma once

#include "publish/chronicle.h"

#include <QIODevice>

namespace albilande {

/// One page in the period's look, which needs no other file. It is written as its pictures are
/// drawn, and gives a line for each that is not as it should be.
QStringList writeHtmlChronicle(QIODevice& file, const Publication& publication,
                               const ChronicleOptions& options);

} // namespace albilande
