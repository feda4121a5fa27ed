#pragma once

#include "core/geometry.h"
#include "core/landscape.h"

#include <functional>
#include <optional>

namespace albilande {

/// Whose task a mission makes easier, when that side is the weaker.
enum class Helps : std::uint8_t { Attacker, Defender, Either };
constexpr auto namesOf(Helps) {
    return names("attacker", "defender", "either");
}

/// What a mission is fought over, and so must be on the table.
enum class KeyGround : std::uint8_t { Hill, River, Road, Village };
constexpr auto namesOf(KeyGround) {
    return names("hill", "river", "road", "village");
}

enum class Party : std::uint8_t { Attacker, Defender, Stronger, Weaker };
constexpr auto namesOf(Party) {
    return names("attacker", "defender", "stronger", "weaker");
}

/// The defender's own is the top, and the attacker's the bottom.
enum class TableEdge : std::uint8_t { Own, Top, Bottom, Left, Right };
constexpr auto namesOf(TableEdge) {
    return names("own", "top", "bottom", "left", "right");
}

enum class Runs : std::uint8_t { Across, Down };
constexpr auto namesOf(Runs) {
    return names("across", "down");
}

/// A percentage of an army, which slides as the mission gives more help to the weaker side.
struct SlidingShare {
    int even = 0;
    int helped = 0;
    friend bool operator==(const SlidingShare&, const SlidingShare&) = default;
};

/// A rectangle of the table, from its top left corner. In a Mission, lengths are percentages.
struct Plot {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double depth() const { return bottom - top; }
    Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Plot grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    bool overlaps(const Plot& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

/// A stretch of an edge, from its left or its top end.
struct Gate {
    TableEdge edge = TableEdge::Own;
    double from = 0;
    double to = 100;

    bool isOnAFlank() const { return edge == TableEdge::Left || edge == TableEdge::Right; }
};

/// A part of an army, and how it comes to the table.
struct Detachment {
    Party side{};
    std::optional<SlidingShare> share{}; ///< none for the rest of the army
    std::vector<Plot> zones{};           ///< none if it moves on
    Gate gate{};
    int turn = 1;
};

struct Objective {
    std::string name;
    Point at;
};

struct WayOut {
    Party side{};
    Gate gate{};
};

/// What stands between braces in a mission's words: `{reach}`, `{weaker}`, `{attacker 33-50%}`.
struct MissionBlank {
    std::optional<Party> side{};         ///< none for the reach of an objective
    std::optional<SlidingShare> share{}; ///< none for the side's name
};

/// Throws Error, naming a blank that means nothing.
std::string withBlanksFilled(std::string_view words,
                             const std::function<std::string(const MissionBlank&)>& fill);

/// A kind of tabletop game: see docs/missions.md.
struct Mission {
    static constexpr std::string_view kPlain = "pitched-battle";
    static constexpr SlidingShare kUsualBreak{60, 60};

    std::string id;
    std::string name;
    std::string attackerAim{};
    std::string defenderAim{};
    int turns = 12; ///< on a table four feet deep
    Helps helps = Helps::Either;
    int evens = 0; ///< the percentage of the gap in the odds that it closes
    std::optional<KeyGround> needs{};
    // How likely it is to be dealt.
    int leastGap = 0; ///< between the attacker's chance and 50%
    int byLand = 1;
    int byFleet = 0;
    Weights<Terrain> weights{};
    // How it is played.
    std::string situation{};
    std::string rule{};
    Point keyAt{50, 50};
    Runs keyRuns = Runs::Down;
    bool shore = false;                    ///< even if the attacker comes by land
    std::vector<Detachment> detachments{}; ///< none for two lines, face to face
    std::vector<Objective> objectives{};
    std::optional<WayOut> exit{};
    Party first = Party::Attacker;
    std::array<SlidingShare, 2> breaks{kUsualBreak, kUsualBreak}; ///< the attacker's first
};

} // namespace albilande
