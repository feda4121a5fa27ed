#pragma once

#include "core/scenario.h"

namespace albilande {

/// A terrain card where it lies on the table.
struct Square {
    int position = 0; ///< 1 to 3 along the defender's edge, then 4 to 6 along the attacker's
    TerrainCardId card{};
    int turns = 0; ///< quarter turns clockwise

    static void fields(auto& self, auto&& field) {
        field("position", self.position);
        field("card", self.card);
        field("turns", self.turns);
    }
};

struct Battlefield {
    static constexpr int kColumns = 3;
    static constexpr int kRows = 2;
    static constexpr int kSquares = kColumns * kRows;

    Season season{};
    std::vector<Square> squares{};
    std::optional<WeatherId> weather{};

    static void fields(auto& self, auto&& field) {
        field("season", self.season);
        field("squares", self.squares);
        field("weather", self.weather);
    }
};

/// The square to deal to next, if any is empty and the scenario has a card for the ground.
std::optional<int> nextSquare(const Scenario& scenario, const Battlefield& field, Terrain terrain);
/// The chance of each card, as weights. The first dealt is always typical of the ground.
IdVector<TerrainCardId, int> terrainWeights(const Scenario& scenario, const Battlefield& field,
                                            Terrain terrain);
bool needsWeather(const Scenario& scenario, const Battlefield& field);

} // namespace albilande
