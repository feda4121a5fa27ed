#pragma once

#include "core/landscape.h"

#include <optional>

namespace albilande {

/// Whose task a mission makes easier, when that side is the weaker.
enum class Helps : std::uint8_t { Attacker, Defender, Either };
constexpr auto namesOf(Helps) {
    return names("attacker", "defender", "either");
}

/// What a mission is fought over, and so must be on the table.
enum class KeyGround : std::uint8_t { Hill, River, Road, Village };
constexpr auto namesOf(KeyGround) {
    return names("hill", "river", "road", "village");
}

/// A kind of tabletop game.
struct Mission {
    static constexpr std::string_view kPlain = "pitched-battle";

    std::string id;
    std::string name;
    std::string attackerAim{};
    std::string defenderAim{};
    int turns = 12; ///< on a table four feet deep
    Helps helps = Helps::Either;
    int evens = 0; ///< the percentage of the gap in the odds that it closes
    std::optional<KeyGround> needs{};
    // How likely it is to be dealt.
    int leastGap = 0; ///< between the attacker's chance and 50%
    int byLand = 1;
    int byFleet = 0;
    Weights<Terrain> weights{};
};

} // namespace albilande
