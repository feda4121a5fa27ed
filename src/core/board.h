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
    friend bool operator==(const Attack&, const Attack&) = default;

    static void fields(auto& self, auto&& field) {
        field("attacker", self.attacker);
        field("approach", self.approach);
    }
};

struct Holding {
    FactionId holder{};
    bool neutral = false;  ///< its holder is not in the war
    bool occupied = false; ///< its holder is not its home faction
    friend bool operator==(const Holding&, const Holding&) = default;
};

/// What there is to draw on the map at one moment, whatever the rules.
struct Board {
    IdVector<PlaceId, Holding> holdings;
    std::vector<Attack> attacks;
    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace albilande
