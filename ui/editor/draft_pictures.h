#pragma once

#include "maker/draft.h"

#include <QString>

// Pictures go inside the scenario, so that it is one file to share. These throw FileError.

namespace albilande {

/// Fitted behind whatever map there is.
void setBackdrop(Json& draft, const QString& path);
/// An empty path takes it away.
void setCardPicture(Json& draft, std::size_t card, const QString& path);

} // namespace albilande
