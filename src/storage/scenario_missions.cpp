#include "core/limits.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "storage/scenario_draft.h"

namespace albilande {
namespace {

Mission readMission(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at, {"id", "name", "aims", "turns", "helps", "evens", "needs",
                                  "least_gap", "by_land", "by_fleet", "weight", "weights"});
    draft.problems.allowOnly(at["aims"], {"attacker", "defender"});
    Mission mission{lowered(ScenarioDraft::readName(at["id"])), ScenarioDraft::readName(at["name"]),
                    at["aims"]["attacker"].text(), at["aims"]["defender"].text()};
    const auto number = [&](std::string_view key, int& value, int lowest, int highest) {
        if (const auto found = at.find(key)) value = found->integer(lowest, highest);
    };
    number("turns", mission.turns, 1, 1000);
    number("evens", mission.evens, 0, 90);
    number("least_gap", mission.leastGap, 0, 45);
    number("by_land", mission.byLand, 0, 100);
    number("by_fleet", mission.byFleet, 0, 100);
    draft.optional(at, "helps", mission.helps);
    draft.optional(at, "needs", mission.needs);
    mission.weights = draft.readWeights<Terrain>(at);
    return mission;
}

/// One with the id of an earlier one takes its place.
void addMissions(ScenarioDraft& draft, const JsonCursor& root) {
    std::vector<Mission>& missions = draft.scenario.missions;
    draft.problems.each(root, "missions", [&](const JsonCursor& at) {
        Mission mission = readMission(draft, at);
        const auto same = std::ranges::find(missions, mission.id, &Mission::id);
        (same == missions.end() ? missions.emplace_back() : *same) = std::move(mission);
    });
}

std::vector<Mission> readCommonMissions() {
    const Json file = parseJson(readFile(":/data/stock/missions.json", limits::kFileBytes));
    ScenarioDraft draft;
    addMissions(draft, JsonCursor(file));
    draft.problems.raise();
    return draft.scenario.missions;
}

} // namespace

void readMissions(ScenarioDraft& draft, const JsonCursor& root) {
    static const std::vector<Mission> kCommon = readCommonMissions();
    draft.scenario.missions = kCommon;
    addMissions(draft, root);
}

} // namespace albilande
