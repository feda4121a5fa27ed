#include "storage/scenario_writer.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"

#include <nlohmann/json.hpp>

namespace albilande {

namespace {

std::size_t valuesIn(const Json& value) {
    std::size_t count = 1;
    if (value.is_structured())
        for (const Json& child : value) count += valuesIn(child);
    return count;
}

} // namespace

QByteArray scenarioText(const Json& scenario) {
    if (valuesIn(scenario) > limits::kScenarioValues)
        throw Error(
            Say::tr("would have more than the limit of %1 values", limits::kScenarioValues));
    std::vector<std::string> keys{"format", "version", "title",    "description", "rules",
                                  "period", "map",     "factions", "armies",      "places"};
    for (const auto& member : scenario.items())
        if (std::ranges::count(keys, member.key()) == 0) keys.push_back(member.key());
    std::string text;
    for (const std::string& key : keys) {
        if (!scenario.contains(key)) continue;
        const Json& value = scenario[key];
        text += (text.empty() ? "{" : ",\n ") + Json(key).dump() + ": ";
        if (!value.is_array() || value.empty()) {
            text += value.dump();
            continue;
        }
        for (const Json& entry : value)
            text += (&entry == &value.front() ? "[\n  " : ",\n  ") + entry.dump();
        text += ']';
    }
    if (std::ssize(text) >= limits::kFileBytes - 2) throw Error(wouldPassLimit(limits::kFileBytes));
    return QByteArray::fromStdString(text + "}\n");
}

} // namespace albilande
