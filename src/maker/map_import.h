#pragma once

#include "maker/draft.h"
#include "maker/map_file.h"

#include <optional>

namespace albilande {

struct MapChoices {
    std::string title;
    std::optional<std::string> nameProperty{}; ///< unsaid, the likeliest
    std::string period{};
    bool inForeignLand = false; ///< or else in the sea
};

struct ImportedMap {
    Json draft; ///< under the area rules, with all its regions still the first side's
    std::vector<std::string> remarks; ///< what the player should know of how the file was read
};

/// Throws Error for an unknown property, or too few or many regions.
ImportedMap draftFromMap(const MapFile& map, const MapChoices& choices);

} // namespace albilande
