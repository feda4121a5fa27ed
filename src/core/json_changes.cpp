#include "core/json_changes.h"

#include <nlohmann/json.hpp>

namespace albilande {

Json changesBetween(const Json& before, const Json& after) {
    if (!before.is_object() || !after.is_object()) return after;
    Json changes = Json::object();
    for (const auto& [key, value] : after.get_ref<const Json::object_t&>()) {
        const auto old = before.find(key);
        if (old == before.end())
            changes[key] = value;
        else if (*old != value)
            changes[key] = changesBetween(*old, value);
    }
    for (const auto& [key, value] : before.get_ref<const Json::object_t&>())
        if (!after.contains(key)) changes[key] = nullptr;
    return changes;
}

} // namespace albilande
