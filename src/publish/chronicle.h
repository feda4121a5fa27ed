#pragma once

#include "publish/article.h"
#include "publish/publication.h"

namespace albilande {

struct ChronicleOptions {
    TurnRange turns;
    bool dice = false; ///< the rolls, as asides
    bool cards = true;
    bool armies = false;
    bool plans = false;  ///< of the table
    bool isPost = false; ///< it has a title of its own, with its dates
};

QString keyOfPostTitle(TurnRange turns);

using BlockSink = std::function<void(const Block&)>;

/// The story of some turns as the program tells it, before any rewrite, with maps, the journal,
/// notes and photos. The first block is the title. Its pictures point into the history.
void tellChronicle(const Publication& publication, const ChronicleOptions& options,
                   const BlockSink& sink);

} // namespace albilande
