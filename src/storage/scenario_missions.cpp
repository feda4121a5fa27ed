#include "core/limits.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "storage/scenario_draft.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr std::size_t kMostZones = 4;
constexpr std::size_t kMostDetachments = 12;
constexpr std::size_t kMostObjectives = 8;

std::vector<double> readPercentages(const JsonCursor& at, std::size_t count,
                                    const std::string& expected) {
    const std::vector<JsonCursor> items = at.items();
    if (items.size() != count) at.fail(Say::tr("give %1, each from 0 to 100", expected));
    std::vector<double> numbers;
    numbers.reserve(count);
    for (const JsonCursor& item : items) numbers.push_back(item.integer(0, 100));
    return numbers;
}

std::vector<JsonCursor> itemsUpTo(const JsonCursor& at, std::size_t most) {
    std::vector<JsonCursor> items = at.items();
    if (items.empty() || items.size() > most) at.fail(Say::tr("give from 1 to %1 of these", most));
    return items;
}

Point readSpot(const JsonCursor& at) {
    const auto numbers = readPercentages(at, 2, "[across, down]");
    return {numbers[0], numbers[1]};
}

Plot readZone(const JsonCursor& at) {
    const auto numbers = readPercentages(at, 4, "[left, top, right, bottom]");
    const Plot zone{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (zone.width() <= 0 || zone.depth() <= 0)
        at.fail(Say::tr("a zone's left must be less than its right, and its top than its bottom"));
    return zone;
}

SlidingShare readShare(const JsonCursor& at) {
    if (!at.json().is_array()) return {at.integer(0, 100), at.integer(0, 100)};
    const auto numbers = readPercentages(at, 2, "[at even odds, with the most help]");
    return {static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
}

std::string readMissionWords(const JsonCursor& at) {
    const std::string& words = at.text();
    try {
        withBlanksFilled(words, [](const MissionBlank&) { return std::string(); });
    } catch (const Error& error) {
        at.fail(error.what());
    }
    return words;
}

Gate readGate(const ScenarioDraft& draft, const JsonCursor& at) {
    Gate gate{draft.read<TableEdge>(at["edge"])};
    if (const auto between = at.find("between")) {
        const auto ends = readPercentages(*between, 2, "[from, to]");
        if (ends[0] >= ends[1]) between->fail(Say::tr("the first must be less than the second"));
        gate.from = ends[0];
        gate.to = ends[1];
    }
    return gate;
}

Detachment readDetachment(ScenarioDraft& draft, const JsonCursor& at, int turns) {
    draft.problems.allowOnly(at, {"side", "share", "zones", "edge", "between", "turn"});
    Detachment part{draft.read<Party>(at["side"])};
    if (const auto share = at.find("share"))
        part.share = readShare(*share);
    else if (part.side == Party::Stronger || part.side == Party::Weaker)
        at.fail(Say::tr("a part of the stronger or the weaker side needs a \"share\""));
    const auto zones = at.find("zones");
    if (zones ? at.find("edge") || at.find("between") || at.find("turn") : !at.find("edge"))
        at.fail(Say::tr(R"(give either "zones" to deploy in, or an "edge" and a "turn")"));
    if (zones)
        for (const JsonCursor& zone : itemsUpTo(*zones, kMostZones))
            part.zones.push_back(readZone(zone));
    else
        part.gate = readGate(draft, at);
    if (const auto turn = at.find("turn")) part.turn = turn->integer(1, turns);
    return part;
}

void readDeployment(ScenarioDraft& draft, const JsonCursor& list, Mission& mission) {
    for (const JsonCursor& at : itemsUpTo(list, kMostDetachments))
        mission.detachments.push_back(readDetachment(draft, at, mission.turns));
    for (const Party side : {Party::Attacker, Party::Defender}) {
        const auto isTheRest = [&](const Detachment& part) {
            return part.side == side && !part.share;
        };
        if (std::ranges::count_if(mission.detachments, isTheRest) != 1)
            list.fail(
                Say::tr("the %1 needs just one part with no \"share\", for the rest of its army",
                        nameOf(side)));
    }
}

void readPlay(ScenarioDraft& draft, const JsonCursor& root, Mission& mission) {
    const auto read = [&](std::string_view key, const auto& reader) {
        draft.problems.optional(root, key, reader);
    };
    read("situation", [&](const JsonCursor& at) { mission.situation = readMissionWords(at); });
    read("rule", [&](const JsonCursor& at) { mission.rule = readMissionWords(at); });
    read("at", [&](const JsonCursor& at) {
        if (!root.find("needs")) at.fail(Say::tr("say with \"needs\" what is to be put there"));
        mission.keyAt = readSpot(at);
    });
    if (mission.needs == KeyGround::River) mission.keyRuns = Runs::Across;
    draft.optional(root, "runs", mission.keyRuns);
    draft.optional(root, "shore", mission.shore);
    draft.optional(root, "first", mission.first);
    read("deploy", [&](const JsonCursor& at) { readDeployment(draft, at, mission); });
    read("objectives", [&](const JsonCursor& list) {
        for (const JsonCursor& at : itemsUpTo(list, kMostObjectives)) {
            draft.problems.allowOnly(at, {"name", "at"});
            mission.objectives.push_back({ScenarioDraft::readName(at["name"]), readSpot(at["at"])});
        }
    });
    read("exit", [&](const JsonCursor& at) {
        draft.problems.allowOnly(at, {"side", "edge", "between"});
        mission.exit = WayOut{draft.read<Party>(at["side"]), readGate(draft, at)};
    });
    read("breaks", [&](const JsonCursor& at) {
        draft.problems.allowOnly(at, {"attacker", "defender"});
        if (const auto share = at.find("attacker")) mission.breaks[0] = readShare(*share);
        if (const auto share = at.find("defender")) mission.breaks[1] = readShare(*share);
    });
}

Mission readMission(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at,
                             {"id",        "name",       "aims",    "turns",    "helps",  "evens",
                              "needs",     "least_gap",  "by_land", "by_fleet", "weight", "weights",
                              "situation", "rule",       "at",      "runs",     "shore",  "first",
                              "deploy",    "objectives", "exit",    "breaks"});
    draft.problems.allowOnly(at["aims"], {"attacker", "defender"});
    Mission mission{lowered(ScenarioDraft::readName(at["id"])), ScenarioDraft::readName(at["name"]),
                    readMissionWords(at["aims"]["attacker"]),
                    readMissionWords(at["aims"]["defender"])};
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
    readPlay(draft, at, mission);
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
    if (const Glossary& glossary = draft.scenario.words.glossary; !glossary.empty())
        for (Mission& mission : draft.scenario.missions) {
            for (std::string* words :
                 {&mission.situation, &mission.attackerAim, &mission.defenderAim, &mission.rule})
                *words = reworded(*words, glossary);
            for (Objective& objective : mission.objectives)
                objective.name = reworded(objective.name, glossary);
        }
    addMissions(draft, root);
}

} // namespace albilande
