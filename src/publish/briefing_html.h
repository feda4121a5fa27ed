#pragma once

#include "publish/publication.h"

namespace albilande {

/// A page for a phone beside the table, whose boxes for hits can be ticked.
QByteArray briefingHtml(const Publication& publication, const std::vector<int>& battles);

} // namespace albilande
