#pragma once

#include "campaign/campaign.h"

namespace albilande {

/// A turn as it was played. Where the umpire has put the calendar back, a turn has several.
struct Chapter {
    int turn = 0;
    Date date{};
    /// Without those that were struck out, or taken back when the turn began again.
    std::vector<const Fact*> facts{};
    std::size_t closed = 0; ///< the moment at which it ended or was left, or else the present
};

/// Null until it has ended.
const std::vector<Score>* scoresAfter(const Chapter& chapter);

/// In the order of play.
std::vector<Chapter> chaptersOf(const Campaign& campaign);

} // namespace albilande
