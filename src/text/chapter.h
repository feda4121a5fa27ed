#pragma once

#include "campaign/campaign.h"

namespace albilande {

/// What was changed by correcting a result.
struct Amends {
    Board boardBefore;
    Board boardAfter;
    std::vector<Score> gains;
};

/// A turn as it was played. Where the umpire has put the calendar back, a turn has several.
struct Chapter {
    int turn = 0;
    Date date{};
    /// Without those that were struck out, or taken back when the turn began again.
    std::vector<const Fact*> facts{};
    std::size_t closed = 0; ///< the moment at which it ended or was left, or else the present
    /// Made since, of battles fought by then. The story tells those as corrected.
    std::vector<std::shared_ptr<const Amends>> corrections{};
    std::optional<std::vector<Score>> scores{}; ///< as corrected; none until it has ended

    /// Of the war at `closed`.
    std::vector<Score> corrected(std::vector<Score> standing) const;
    Board corrected(Board board) const;
};

/// In the order of play.
std::vector<Chapter> chaptersOf(const Campaign& campaign);

} // namespace albilande
