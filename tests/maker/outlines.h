#pragma once

#include "maker/draft.h"
#include "storage/scenario_reader.h"

#include <QString>

namespace albilande {

inline Line box(double x, double y, double width = 100, double height = 100) {
    return {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}, {x, y}};
}

/// Each as "a-b".
inline std::set<std::string> pairsIn(const Json& draft, const std::string& key) {
    std::set<std::string> pairs;
    for (const Json& list : draft.value(key, Json::array()))
        for (std::size_t i = 1; i < list.size(); ++i)
            pairs.insert(std::min(list[i - 1], list[i]).get<std::string>() + '-'
                         + std::max(list[i - 1], list[i]).get<std::string>());
    return pairs;
}

inline Outlines outlinesOfDraft(const Json& draft) {
    return outlinesOf(inspectScenario(draft).scenario);
}

inline QString sampleMap(const QString& name) {
    return ALBILANDE_SOURCE_DIR "/tests/maker/maps/" + name;
}

} // namespace albilande
