#pragma once

#include "publish/article.h"
#include "publish/publication.h"

namespace albilande {

struct ChronicleOptions {
    TurnRange turns;
    bool dice = false;  ///< the rolls, as asides
    bool cards = false; ///< a picture of each card that was drawn
};

using BlockSink = std::function<void(const Block&)>;

/// The story of some turns, with maps before and after, the journal, notes and photos. Each block
/// goes to the sink as it is made, and the first is the title. Gives a line for each photo that is
/// missing or damaged.
QStringList tellChronicle(const Publication& publication, const ChronicleOptions& options,
                          const BlockSink& sink);

} // namespace albilande
