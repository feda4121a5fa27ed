#pragma once

#include "core/enum_names.h"
#include "core/ids.h"

namespace albilande {

/// The way to an attack's target.
struct Approach {
    /// From the starting place to the target. A fleet's route has every coast that it passes.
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
    FactionId holder{};
    bool neutral = false;  ///< its holder is not in the war
    bool occupied = false; ///< its holder is not its home faction
    friend bool operator==(const Holding&, const Holding&) = default;
};

struct Marker {
    FactionId side{};
    std::optional<PlaceId> place; ///< none once the army is removed
    int losses = 0;
    int fatalLosses = 0;

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// The run of moves that a side is making.
struct Run {
    FactionId side{};
    std::vector<int> needs; ///< for each move
    int made = 0;

    friend bool operator==(const Run&, const Run&) = default;
};

/// What there is to draw on the map at one moment, whatever the rules.
struct Board {
    IdVector<PlaceId, Holding> holdings;
    std::vector<Attack> attacks;
    IdVector<ArmyId, Marker> markers{};
    std::optional<Run> run{};
    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace albilande
