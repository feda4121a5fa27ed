#pragma once

#include "ui/start/war_choices.h"

namespace albilande {

/// The map in a player's file, as a draft.
struct OwnLand {
    Json draft{};
    /// Each property that could name the regions, with an example of it.
    std::vector<std::pair<std::string, QString>> nameProperties{};
    std::vector<std::string> remarks{}; ///< on how the file was read
};

bool isPictureFile(const QString& path);
/// A picture in which no regions are found gives a draft with only the picture. Throws FileError.
OwnLand readOwnLand(const OwnMap& map, const std::string& period);

} // namespace albilande
