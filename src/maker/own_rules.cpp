#include "maker/own_rules.h"

#include "core/say.h"
#include "core/spelling.h"
#include "rules/fitted_rules.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_reader.h"
#include "storage/stock.h"

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace albilande {
namespace {

bool declaresOf(const Rulebook& book, Kind kind, std::string_view name) {
    return std::ranges::any_of(book.attributes, [&](const rulebook::Attribute& each) {
        return each.owner == kind && each.name == lowered(trimmed(name));
    });
}

void keepDeclaredValues(Json& things, Kind kind, const Rulebook& book) {
    for (Json& thing : things) {
        if (!thing.contains("has")) continue;
        Json kept = Json::object();
        for (const auto& item : thing["has"].items())
            if (declaresOf(book, kind, item.key())) kept[item.key()] = item.value();
        thing["has"] = kept;
    }
}

Json nameOrLinesOf(const Rulebook& book) {
    const QString text = QString::fromStdString(book.source);
    for (const QString& name : shippedRulebooks())
        if (rulebookText(name) == text) return name.toStdString();
    return linesOf(book);
}

} // namespace

Json linesOf(const Rulebook& book) {
    Json lines = Json::array();
    std::istringstream text(book.source);
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
}

void putRulebook(Json& draft, const Scenario& scenario, const Rulebook& book) {
    draft["rules"] = nameOrLinesOf(book);
    if (!scenario.houseRules.empty())
        draft["house_rules"] = fitRules(scenario.houseRules, *scenario.rulebook, book).kept;
    for (const auto& [key, kind] :
         {std::pair("factions", Kind::Faction), std::pair("places", Kind::Place),
          std::pair("armies", Kind::Army)})
        if (draft.contains(key)) keepDeclaredValues(draft[key], kind, book);
    addStock(draft);
}

std::shared_ptr<const Scenario> withRulebook(const Scenario& scenario, const Rulebook& book) {
    Json draft = Json::parse(scenario.source);
    putRulebook(draft, scenario, book);
    return readScenario(JsonCursor(draft));
}

std::string droppedBy(const Rulebook& book, const Scenario& scenario, const RuleValues& chosen) {
    std::set<std::string> lost;
    const auto look = [&](const auto& things, Kind kind) {
        for (const auto& thing : things)
            for (const auto& value : thing.has)
                if (!declaresOf(book, kind, value.first)) lost.insert(value.first);
    };
    look(scenario.factions, Kind::Faction);
    look(scenario.places, Kind::Place);
    look(scenario.armies, Kind::Army);
    std::string names;
    for (const std::string& name : lost) names += (names.empty() ? "“" : ", “") + name + "”";
    std::string dropped = fitRules(chosen, *scenario.rulebook, book).dropped;
    if (!names.empty())
        dropped +=
            (dropped.empty() ? "" : " ")
            + Say::tr("Starting values that the new rulebook has no use for are dropped: %1.",
                      names);
    return dropped;
}

} // namespace albilande
