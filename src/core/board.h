#pragma once

#include "core/ids.h"

#include <optional>
#include <string>

namespace albilande {

/// The way to an attack's target.
struct Approach {
    /// From the starting place, if there is one, to the target. A fleet's route has every coast
    /// that it passes. It is empty for a battle with no field.
    std::vector<PlaceId> route;
    bool byFleet = false;

    PlaceId origin() const { return route.front(); }
    PlaceId target() const { return route.back(); }
    friend bool operator==(const Approach&, const Approach&) = default;

    static void fields(auto& self, auto&& field) {
        field("route", self.route);
        field("by_fleet", self.byFleet);
    }
};

struct Attack {
    FactionId attacker{};
    Approach approach;
    bool unopposed = false; ///< only a march
    friend bool operator==(const Attack&, const Attack&) = default;

    static void fields(auto& self, auto&& field) {
        field("attacker", self.attacker);
        field("approach", self.approach);
        field("unopposed", self.unopposed);
    }
};

struct Holding {
    std::optional<FactionId> holder{};
    bool neutral = false;  ///< its holder is not in the war
    bool occupied = false; ///< its holder is not its home faction
    friend bool operator==(const Holding&, const Holding&) = default;
};

struct ArmyMarker {
    FactionId faction{};
    std::optional<PlaceId> place{};
    bool removed = false;
    int count = 0; ///< the first of the army's counters that is shown

    friend bool operator==(const ArmyMarker&, const ArmyMarker&) = default;
};

/// A loop over a list of numbers, such as what each move of a run needs.
struct Track {
    FactionId faction{};
    std::vector<int> numbers;
    int done = 0;

    friend bool operator==(const Track&, const Track&) = default;
};

/// A place that the war has, such as the front.
struct Landmark {
    PlaceId place{};
    std::string label;

    friend bool operator==(const Landmark&, const Landmark&) = default;
};

/// A mark, a counter or a word that a place has.
struct PlaceTag {
    PlaceId place{};
    std::string attribute; ///< the rulebook's name for it
    std::string text;      ///< "capital", "3 gold"

    friend bool operator==(const PlaceTag&, const PlaceTag&) = default;
};

/// One place's link to another, such as a snake or a ladder on a track.
struct Leap {
    PlaceId from{};
    PlaceId to{};

    friend bool operator==(const Leap&, const Leap&) = default;
};

/// What there is to draw on the map at one moment, whatever the rules.
struct Board {
    IdVector<PlaceId, Holding> holdings; ///< for every place
    std::vector<Attack> attacks;         ///< only those with a field
    IdVector<ArmyId, ArmyMarker> markers{};
    std::optional<Track> track{};
    std::vector<Landmark> landmarks{};
    std::vector<PlaceTag> tags{}; ///< in the order of their places
    std::vector<Leap> leaps{};
    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace albilande
