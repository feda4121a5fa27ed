#include "storage/format_1/save.h"

#include "battle/players_game.h"
#include "core/codec.h"
#include "core/json_changes.h"
#include "storage/format_1/facts.h"
#include "storage/format_1/loose_json.h"
#include "storage/format_1/old_war.h"
#include "storage/format_1/scenario.h"
#include "storage/scenario_reader.h"

namespace albilande::format_1 {
namespace {

/// A photo was only its file's name.
void upgradePhotos(Json& notes) {
    forEachIn(notes, "photos", [](Json& photo) { photo = {{"file", std::move(photo)}}; });
}

void upgradeNotes(Json& save) {
    if (const auto notebook = save.find("notebook"); notebook != save.end()) {
        forEachIn(*notebook, "battles", upgradePhotos);
        forEachIn(*notebook, "journal", upgradePhotos);
    }
    forEachIn(save, "actions", [](Json& action) {
        forEachIn(action, "notes", [](Json& change) {
            for (const char* const when : {"before", "after"})
                if (change.contains(when)) upgradePhotos(change[when]);
        });
    });
}

/// The table's size was in the notebook, and so was the same from the first step on.
void upgradeTable(const Scenario& scenario, Json& save) {
    const JsonCursor root(save);
    const Codec codec(scenario);
    const PlayersGame game{.table = codec.read<TableSize>(root["notebook"]["table"])};
    save["notebook"].erase("table");
    if (game != PlayersGame() && !save["actions"].empty() && !save["actions"][0]["steps"].empty())
        save["actions"][0]["steps"][0]["changes"]["game"] = codec.encode(game);
}

/// The scenario in force, in both forms, since a revision is a patch to the old one.
class OldScenario {
public:
    explicit OldScenario(Json& scenario) : m_old(scenario) { upgradeScenario(scenario); }

    /// Replaces the patch.
    std::shared_ptr<const Scenario> revised(const Scenario& before, Json& changes) {
        m_old.merge_patch(changes);
        Json after = m_old;
        upgradeScenario(after);
        changes = changesBetween(Json::parse(before.source), after);
        auto scenario = readScenario(JsonCursor(after));
        checkRevision(before, *scenario);
        return scenario;
    }

private:
    Json m_old;
};

void upgradeStep(OldWar& war, const JsonCursor& at, Json& step, std::size_t moment, int& turn) {
    for (const JsonCursor& fact : at["facts"].items()) war.note(fact);
    upgradeFacts(war.scenario(), at["facts"], step["facts"], turn);
    if (!at["changes"].json().is_object()) at["changes"].fail(Say::tr("expected an object in { }"));
    try {
        Json& changes = step["changes"];
        if (changes.contains("battles")) upgradeRolls(war.scenario(), changes["battles"]);
        war.upgrade(changes);
    } catch (const Error& error) {
        throw Error(Say::tr("the state after step %1 is damaged: %2", moment, error.what()));
    }
}

} // namespace

std::shared_ptr<const Scenario> upgradeSave(Json& save) {
    upgradeNotes(save);
    const JsonCursor root(save);
    scenarioVersion(root["scenario"]);
    OldScenario old(save["scenario"]);
    auto first = readScenario(root["scenario"]);
    const std::unique_ptr<OldWar> war =
        first->form == MapForm::Roads ? warOnRoads(first) : warOfShires(first);
    std::size_t moment = 0;
    int turn = 1;
    for (std::size_t index = 0; const JsonCursor& at : root["actions"].items()) {
        Json& action = save["actions"][index++];
        if (at.find("scenario")) war->revise(old.revised(war->scenario(), action["scenario"]));
        for (std::size_t each = 0; const JsonCursor& step : at["steps"].items())
            upgradeStep(*war, step, action["steps"][each++], ++moment, turn);
    }
    upgradeTable(*first, save);
    return first;
}

} // namespace albilande::format_1
