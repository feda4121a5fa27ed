#include "storage/scenario_writer.h"

#include "core/error.h"
#include "core/limits.h"
#include "storage/files.h"

#include <nlohmann/json.hpp>

namespace albilande {

QByteArray scenarioText(const Json& scenario) {
    std::vector<std::string> keys{"format", "version",  "title",  "description",
                                  "rules",  "factions", "armies", "places"};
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
