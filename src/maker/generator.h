#pragma once

#include "maker/draft.h"

namespace albilande {

struct LandRecipe {
    std::string rules = "area";
    std::uint64_t seed = 1;
    std::optional<int> places{}; ///< by default 21 regions, or 28 places on roads
    std::optional<int> minors{};
    bool islands = true;
    std::string period{}; ///< or empty for none
};

/// A playable scenario. The same recipe always gives the same one. Throws Error past a limit.
Json generateScenario(const LandRecipe& recipe);

} // namespace albilande
