#pragma once

#include "publish/publication.h"

namespace albilande {

/// A page for a phone beside the table. It keeps what is ticked on it, and gives a result to
/// import.
QByteArray briefingHtml(const Publication& publication, const std::vector<int>& battles);

} // namespace albilande
