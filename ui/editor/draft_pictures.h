#pragma once

#include "maker/draft.h"

#include <QString>

// Pictures go inside the scenario, so that it is one file to share. These throw FileError.

namespace albilande {

/// Fitted behind whatever map there is.
void setBackdrop(Json& draft, const QString& path);
void removeBackdrop(Json& draft);
/// For these an empty path takes it away.
void setFlagPicture(Json& draft, std::size_t faction, const QString& path);
void setCardPicture(Json& draft, std::size_t card, const QString& path);

} // namespace albilande
