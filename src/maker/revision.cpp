#include "maker/revision.h"

#include "storage/scenario_reader.h"

namespace albilande {

std::shared_ptr<const Scenario> revisionOf(const Scenario& current, Json draft) {
    const Json before = Json::parse(current.source);
    for (const std::string key : {"troops", "cards", "terrain_cards", "weather"}) {
        Json::array_t edited = draft.value(key, Json::array());
        Json& list = draft[key] = Json::array();
        for (Json entry : before.value(key, Json::array())) {
            const auto kept =
                std::ranges::find(edited, entry["id"], [](const Json& each) { return each["id"]; });
            if (kept != edited.end()) {
                entry = *kept;
                edited.erase(kept);
            } else if (key == "cards") {
                entry["retired"] = true;
            } else if (key != "troops") {
                entry.erase("weights");
                entry["weight"] = 0;
            }
            list.push_back(std::move(entry));
        }
        std::ranges::move(edited, std::back_inserter(list));
    }
    return readScenario(JsonCursor(draft));
}

Json draftOf(const Scenario& scenario) {
    Json draft = Json::parse(scenario.source);
    if (draft.contains("cards"))
        std::erase_if(draft["cards"].get_ref<Json::array_t&>(),
                      [](const Json& card) { return card.value("retired", false); });
    return draft;
}

} // namespace albilande
