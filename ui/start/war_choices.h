#pragma once

#include "core/flag.h"
#include "maker/generator.h"

#include <QString>

namespace albilande {

/// A picture, or a file of outlines, to make the map from. With no path, it is yet to be drawn.
struct OwnMap {
    QString path{};
    std::optional<std::string> nameProperty{};
    bool inForeignLand = false;

    friend bool operator==(const OwnMap&, const OwnMap&) = default;
};

/// What the player has given one faction, in place of what was made up for it.
struct FactionChoice {
    std::string name{};
    std::optional<std::uint32_t> colour{};
    std::optional<Pattern> pattern{};
    std::optional<Emblem> emblem{};
};

/// All that has been said of a war that is being made.
struct WarChoices {
    LandRecipe recipe{};
    OwnMap ownMap{};

    // These change nothing of who stands where.
    std::string title{};
    std::optional<int> firstYear{};
    bool playOnPicture = true;
    std::map<int, FactionChoice> sides{};
    std::map<int, FactionChoice> minors{};
};

/// Puts the player's names, colours and flags on a draft whose factions nothing names yet.
void personalise(Json& draft, const WarChoices& choices);

} // namespace albilande
