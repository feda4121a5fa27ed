#pragma once

#include "maker/lands.h"
#include "maker/wants.h"

namespace albilande {

/// What is left unsaid is whatever suits the rules.
struct LandRecipe {
    std::string rules = "area"; ///< a shipped rulebook's name, or a file
    std::uint64_t seed = 1;
    std::optional<int> places{};
    std::optional<int> minors{};
    bool islands = true;
    std::string period{}; ///< or empty for none
    std::optional<int> sides{};
    std::optional<MapKind> map{};
    std::optional<GridSize> grid{}; ///< in place of `places`
    std::optional<MapForm> form{};  ///< of a land, or of the player's own map

    friend bool operator==(const LandRecipe&, const LandRecipe&) = default;
};

/// A playable scenario, as fair as could be found. The same recipe always gives the same one.
/// These throw Error past a limit, or for what the rules cannot be played with.
Json generateScenario(const LandRecipe& recipe);

// Its first two steps, for whoever wants to show them. `setOutFairly` is the last.

/// A draft with only its map and title. For the player's own, the map is an empty sheet.
Json generateLand(const LandRecipe& recipe);
/// The recipe's rules, period and factions on the map of another draft. Nobody holds anything yet.
Json warOn(const Json& land, const LandRecipe& recipe);

} // namespace albilande
