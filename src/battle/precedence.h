#pragma once

#include "battle/battle.h"

namespace albilande {

/// An army's units in the order of their claim to a place on the table.
struct Precedence {
    struct Claim {
        std::size_t contingent = 0;
        Unit unit;
    };

    std::vector<Claim> claims;
    std::size_t certain = 0; ///< the first so many come whatever the size of the game
    std::size_t named = 0;   ///< the first so many are named by a card
    std::size_t rolled = 0;  ///< any after these were raised only to fill a larger game
};

/// Those that cards name come first. The rest keep the army's mix at any length. An army that is
/// mustered is made up to `size` with more regiments; one that lasts has only its own.
Precedence precedenceOf(const Scenario& scenario, const Battle& battle, const Army& army,
                        std::size_t size);

} // namespace albilande
