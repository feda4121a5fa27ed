#pragma once

#include "text/chapter.h"

#include <QStringList>

namespace albilande {

/// A paragraph of the war's story, in plain text.
struct Episode {
    QString text;
    QStringList dice{};          ///< the rolls behind it
    std::optional<int> battle{}; ///< one whose result it tells
};

/// One turn told as a story. The same turn is always told in the same words.
std::vector<Episode> storyOf(const Campaign& campaign, const Chapter& chapter);

} // namespace albilande
