#include "storage/scenario_draft.h"

namespace albilande {

void readLandscape(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    problems.each(root, "terrain_cards", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "feature", "road", "river", "weight", "weights"});
        TerrainCard& card = draft.add(draft.scenario.terrainCards, at);
        problems.attempt([&] { card.name = ScenarioDraft::readName(at["name"]); });
        draft.optional(at, "feature", card.feature);
        draft.optional(at, "road", card.road);
        draft.optional(at, "river", card.river);
        card.weights = draft.readWeights<Terrain>(at);
    });
    problems.each(root, "weather", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "text", "weight", "weights"});
        Weather& weather = draft.add(draft.scenario.weathers, at);
        problems.attempt([&] { weather.name = ScenarioDraft::readName(at["name"]); });
        draft.optional(at, "text", weather.text);
        weather.weights = draft.readWeights<Season>(at);
    });
}

} // namespace albilande
