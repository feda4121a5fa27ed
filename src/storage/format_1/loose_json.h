#pragma once

#include "core/json_cursor.h"

#include <nlohmann/json.hpp>

namespace albilande::format_1 {

/// Does nothing unless the owner has a list or an object of that name.
void forEachIn(Json& owner, std::string_view key, const auto& visit) {
    if (const auto found = owner.find(key); found != owner.end() && found->is_structured())
        for (Json& each : *found) visit(each);
}

} // namespace albilande::format_1
