#pragma once

#include "core/scenario.h"
#include "rulebook/rulebook.h"

// What a new war must be given, read from what its rulebook declares and uses.

namespace albilande {

enum class MapKind : std::uint8_t {
    Land,
    Hexagons,
    Squares,
    Row,
    None,
    Own ///< traced, imported or drawn
};
constexpr auto namesOf(MapKind) {
    return names("land", "hexagons", "squares", "line", "none", "own");
}

struct Wants {
    explicit Wants(const Rulebook& rulebook);

    /// Why these rules cannot be played on such a map, or nothing.
    std::string objectionTo(MapKind map) const;
    MapKind usualMap() const;
    int usualSides() const;
    int mostSidesOn(MapKind map) const;
    int usualPlaces(MapKind map, int sides) const;
    int minorsOn(MapKind map, std::size_t count) const;

    int fewestSides = 1;
    int mostSides = 1;
    bool byHand = false;
    bool places = false;
    bool line = false;  ///< it goes by the order of the places
    bool front = false; ///< it sets the armies out on that line by itself
    MapForm form{};     ///< of a land that suits it
    bool homes = false;
    double unheld = 0; ///< the share of the places that nobody holds at first
    bool minors = false;
    bool styles = false; ///< it says what anybody prefers
    int armiesEach = 0;
    std::optional<int> turnsAYear;

    // What the rules read of a place and never give it, by name.
    std::vector<std::string> seats; ///< marks that each side has on one home, such as a capital
    std::vector<std::string> marks;
    std::vector<std::string> leaps; ///< links to another place
    std::vector<std::string> routes;
};

/// How many minor factions suit a map that they are to share.
int usualMinors(std::size_t places);

} // namespace albilande
