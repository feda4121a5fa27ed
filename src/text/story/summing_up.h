#pragma once

#include "text/story/turn_tale.h"

#include <span>

namespace albilande::story {

/// The last battle won in the turn after which the winner was never again caught.
struct TurningPoint {
    std::size_t chapter = 0;
    const BattleRecord* battle = nullptr;
};

/// None if the war goes on, or was won from the first turn, in the last, or from behind, or
/// if the battle had no field to be known by.
std::optional<TurningPoint> turningPointOf(const Telling& telling,
                                           std::span<const Chapter> chapters);
/// A word of hindsight, for the turn itself.
Episode hindsight(Telling& telling, const TurningPoint& point);
/// Of a war that is over, with its heading.
std::vector<Episode> summingUp(Telling& telling, std::span<const Chapter> chapters);

} // namespace albilande::story
