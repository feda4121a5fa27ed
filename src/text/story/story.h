#pragma once

#include "text/chapter.h"
#include "text/story/episode.h"

#include <QStringList>

namespace albilande {

struct ToldTurn {
    std::optional<Episode> heading{}; ///< of the year, or the few turns, that it begins
    std::vector<Episode> episodes{};
    /// What to say of a turn that the story passes over, if it is read alone or last.
    std::optional<Episode> inAWord{};
    bool wantsMap = false;
};

struct Story {
    std::vector<ToldTurn> turns; ///< one for each chapter
    std::vector<Episode> summingUp{};
};

/// The whole war, always in the same words. Playing on changes nothing that has been told of a
/// finished turn, but that a year gets its title, and the war's turning point a remark.
Story storyOf(const Campaign& campaign, const std::vector<Chapter>& chapters);

/// Each roll of a turn, with what came of it.
QStringList rollsOf(const Campaign& campaign, const Chapter& chapter);

} // namespace albilande
