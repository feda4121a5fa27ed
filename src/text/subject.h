#pragma once

#include "core/fact.h"
#include "core/scenario.h"

namespace albilande {

/// What a fact is about, for filtering the chronicle and marking the timeline.
enum class Subject : std::uint8_t {
    Calendar,
    Dice,
    Moves,
    Preparations,
    Battles,
    Fortunes, ///< who joins, falls, gains and loses
    Companies,
    Umpire
};

Subject subjectOf(const Fact& fact);
/// Whether it is worth a stop when stepping through the war.
bool isEvent(const Fact& fact);
bool concerns(const Fact& fact, PlaceId place);
/// The battle that a fact is about, if any.
std::optional<int> battleOf(const Fact& fact);

/// The faction that falls, or the side whose army is destroyed.
std::optional<FactionId> fallenIn(const Scenario& scenario, const Fact& fact);

} // namespace albilande
