#include "battle/battlefield.h"

namespace albilande {

std::optional<int> nextSquare(const Scenario& scenario, const Battlefield& field, Terrain terrain) {
    if (std::ranges::none_of(scenario.terrainCards,
                             [&](const TerrainCard& card) { return card.weights[terrain] > 0; }))
        return std::nullopt;
    // The defender's centre comes first: it is the ground that they chose to stand on.
    for (const int position : {2, 1, 3, 4, 5, 6})
        if (std::ranges::count(field.squares, position, &Square::position) == 0) return position;
    return std::nullopt;
}

IdVector<TerrainCardId, int> terrainWeights(const Scenario& scenario, const Battlefield& field,
                                            Terrain terrain) {
    IdVector<TerrainCardId, int> weights;
    for (const TerrainCard& card : scenario.terrainCards) weights.push_back(card.weights[terrain]);
    if (field.squares.empty()) {
        const int highest = std::ranges::max(weights);
        std::ranges::replace_if(weights, [&](int weight) { return weight < highest; }, 0);
        return weights;
    }
    IdVector<TerrainCardId, int> undealt = weights;
    for (const Square& square : field.squares) undealt[square.card] = 0;
    return std::ranges::max(undealt) > 0 ? undealt : weights;
}

bool needsWeather(const Scenario& scenario, const Battlefield& field) {
    return !field.weather && std::ranges::any_of(scenario.weathers, [&](const Weather& weather) {
        return weather.weights[field.season] > 0;
    });
}

} // namespace albilande
