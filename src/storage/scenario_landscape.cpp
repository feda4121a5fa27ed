#include "storage/scenario_draft.h"

namespace albilande {
namespace {

constexpr int kHeaviestWeight = 1000;

/// "weight" is for every case that "weights" does not name.
template <NamedEnum E>
Weights<E> readWeights(ScenarioDraft& draft, const JsonCursor& at) {
    Weights<E> weights;
    const auto usual = at.find("weight");
    weights.each.fill(usual ? usual->integer(0, kHeaviestWeight) : 1);
    draft.problems.optional(at, "weights", [&](const JsonCursor& table) {
        constexpr auto all = namesOf(E{});
        draft.problems.allowOnly(table, {all.begin(), all.end()});
        for (const auto& [name, weight] : table.members())
            if (const auto value = named<E>(name))
                weights[*value] = weight.integer(0, kHeaviestWeight);
    });
    return weights;
}

} // namespace

void readLandscape(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    problems.each(root, "terrain_cards", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "feature", "road", "river", "weight", "weights"});
        TerrainCard& card = draft.add(draft.scenario.terrainCards, at);
        problems.attempt([&] { card.name = ScenarioDraft::readName(at["name"]); });
        draft.optional(at, "feature", card.feature);
        draft.optional(at, "road", card.road);
        draft.optional(at, "river", card.river);
        card.weights = readWeights<Terrain>(draft, at);
    });
    problems.each(root, "weather", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "text", "weight", "weights"});
        Weather& weather = draft.add(draft.scenario.weathers, at);
        problems.attempt([&] { weather.name = ScenarioDraft::readName(at["name"]); });
        draft.optional(at, "text", weather.text);
        weather.weights = readWeights<Season>(draft, at);
    });
}

} // namespace albilande
