#pragma once

#include "core/enum_names.h"

#include <cstdint>

namespace albilande {

/// What a rulebook can speak of.
enum class Kind : std::uint8_t { Faction, Place, Army, Unit, Battle };
constexpr auto namesOf(Kind) {
    return names("faction", "place", "army", "unit", "battle");
}

enum class Standing : std::uint8_t { Main, Neutral, Ally, Vassal, Out };
constexpr auto namesOf(Standing) {
    return names("main", "neutral", "ally", "vassal", "out");
}

} // namespace albilande
