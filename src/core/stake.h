#pragma once

#include "core/ids.h"

namespace albilande {

/// Something that hangs on a battle's result.
struct Stake {
    enum class Kind : std::uint8_t {
        Captures, ///< the faction takes the place if it wins
        Falls,    ///< the faction falls if the place is lost
        LosesWar, ///< the place is the faction's last
        Watches   ///< the faction is a neutral that the battle may draw in
    };

    Kind kind{};
    FactionId faction{};
};

} // namespace albilande
