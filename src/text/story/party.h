#pragma once

#include "core/ids.h"

#include <optional>

namespace albilande::story {

/// Somebody whom the story may name afresh at each mention.
struct Party {
    FactionId faction{};
    std::optional<ArmyId> army{};

    bool isSameAs(const Party& other) const {
        return faction == other.faction && (army == other.army || !army || !other.army);
    }
    friend auto operator<=>(const Party&, const Party&) = default;
};

} // namespace albilande::story
