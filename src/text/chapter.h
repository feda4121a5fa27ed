#pragma once

#include "campaign/campaign.h"

#include <QString>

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
    std::size_t index = 0; ///< among all the war's
    int playing = 1;       ///< of that turn
    /// Without those that were struck out, or taken back when the turn began again.
    std::vector<const Fact*> facts{};
    std::size_t closed = 0; ///< the moment at which it ended or was left, or else the present
    /// Made since, of battles fought by then. The story tells those as corrected.
    std::vector<std::shared_ptr<const Amends>> corrections{};
    std::optional<std::vector<Score>> scores{}; ///< as corrected; none until it has ended

    /// For the keys of its passages: "5", or "5.2" when that turn is played again.
    QString key() const;
    /// Of the war at `closed`.
    std::vector<Score> corrected(std::vector<Score> standing) const;
    Board corrected(Board board) const;
};

/// In the order of play.
std::vector<Chapter> chaptersOf(const Campaign& campaign);

} // namespace albilande
