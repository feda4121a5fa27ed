#pragma once

#include "text/story/turn_tale.h"

#include <span>

namespace albilande::story {

/// The turn from which the winner kept at least a third of the lead with which the war ended.
struct TurningPoint {
    std::size_t chapter = 0;
    FactionId winner{};
    std::optional<FactionId> ally{};      ///< that joined the winner in it, or just before
    const BattleRecord* battle = nullptr; ///< or else a victory in it, in attack if there was one
};

/// None if the war goes on, or was won from the outset, in the last turn, or from behind, or by
/// nothing that has a name.
std::optional<TurningPoint> turningPointOf(const Campaign& campaign,
                                           std::span<const Chapter> chapters);
/// A word of hindsight, for the turn itself.
Episode hindsight(Speaker& speaker, const TurningPoint& point);

} // namespace albilande::story
