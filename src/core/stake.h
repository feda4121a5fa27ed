#pragma once

#include "core/ids.h"

namespace albilande {

/// Something that hangs on a battle's result.
struct Stake {
    enum class Kind : std::uint8_t {
        Captures, ///< the faction takes the place if it wins
        Falls,    ///< the faction falls if the place is lost
        LosesWar, ///< the place or army is the faction's last
        Watches,  ///< the faction is a neutral that the battle may draw in
        Loss,     ///< the army takes a loss and retreats if it is beaten
        Removal,  ///< the army is removed if it is beaten
        Point     ///< the winner gains an operational point

    };

    Kind kind{};
    FactionId faction{};
    std::optional<ArmyId> army{};
};

} // namespace albilande
