#include "maker/own_rules.h"

#include "core/spelling.h"
#include "rules/fitted_rules.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"

#include <nlohmann/json.hpp>
#include <sstream>

namespace albilande {
namespace {

void keepDeclaredValues(Json& things, Kind kind, const Rulebook& book) {
    for (Json& thing : things) {
        if (!thing.contains("has")) continue;
        Json kept = Json::object();
        for (const auto& item : thing["has"].items())
            if (std::ranges::any_of(book.attributes, [&](const rulebook::Attribute& each) {
                    return each.owner == kind && each.name == lowered(trimmed(item.key()));
                }))
                kept[item.key()] = item.value();
        thing["has"] = kept;
    }
}

} // namespace

std::shared_ptr<const Scenario> withRulebook(const Scenario& scenario, const Rulebook& book) {
    Json draft = Json::parse(scenario.source);
    draft["rules"] = Json::array();
    std::istringstream text(book.source);
    for (std::string line; std::getline(text, line);) draft["rules"].push_back(line);
    draft["house_rules"] = fitRules(scenario.houseRules, *scenario.rulebook, book).kept;
    for (const auto& [key, kind] :
         {std::pair("factions", Kind::Faction), std::pair("places", Kind::Place),
          std::pair("armies", Kind::Army)})
        if (draft.contains(key)) keepDeclaredValues(draft[key], kind, book);
    addStock(draft);
    return readScenario(JsonCursor(draft));
}

} // namespace albilande
