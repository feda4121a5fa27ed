#include "cli/commands.h"
#include "storage/scenario_file.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {
namespace {

std::string summaryOf(const Scenario& scenario) {
    return scenario.title + " (" + scenario.rules + " rules, "
           + std::to_string(scenario.places.size()) + " places, "
           + std::to_string(scenario.factions.size()) + " factions)";
}

} // namespace

void listScenarios(const Arguments& arguments, const Console& console) {
    nlohmann::json list = nlohmann::json::array();
    for (const QString& name : shippedScenarios()) {
        const auto scenario = loadScenario(name);
        list.push_back(
            {{"name", name.toStdString()}, {"title", scenario->title}, {"rules", scenario->rules}});
        if (!arguments.json)
            console.out << name.toStdString() << "  " << summaryOf(*scenario) << '\n';
    }
    if (arguments.json) console.out << list.dump() << '\n';
}

void checkScenario(const Arguments& arguments, const Console& console) {
    const auto scenario = loadScenario(QString::fromStdString(arguments.file));
    console.out << arguments.file << " is ready to play: " << summaryOf(*scenario) << '\n';
}

} // namespace albilande::cli
