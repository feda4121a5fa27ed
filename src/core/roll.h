#pragma once

#include "core/dice.h"
#include "core/ids.h"
#include "core/limits.h"

#include <numeric>
#include <optional>

namespace albilande {

struct Modifier {
    int amount = 0;
    std::string reason{};               ///< such as "the fighting"; it may be empty
    std::vector<PlaceId> places{};      ///< that it counts, or whose battles it does
    std::vector<std::string> things{};  ///< the names of anything else that it counts
    std::optional<FactionId> faction{}; ///< that the reason names

    static void fields(auto& self, auto&& field) {
        field("amount", self.amount);
        field("reason", self.reason);
        field("places", self.places);
        field("things", self.things);
        field("faction", self.faction);
    }
};

/// A roll that is asked for.
struct Roll {
    Dice dice;
    std::vector<Modifier> modifiers{};
    std::optional<int> needs{};        ///< the total to reach, where the roll can pass or fail
    std::vector<Modifier> extraDice{}; ///< why there are more dice than usual

    int modifier() const {
        int sum = 0;
        for (const Modifier& each : modifiers)
            sum = limits::bounded(std::int64_t{sum} + each.amount);
        return sum;
    }

    static void fields(auto& self, auto&& field) {
        field("dice", self.dice);
        field("modifiers", self.modifiers);
        field("needs", self.needs);
        field("extra_dice", self.extraDice);
    }
};

/// A roll that has been made.
struct Rolled : Roll {
    Faces faces;

    int total() const {
        return limits::bounded(
            std::accumulate(faces.begin(), faces.end(), std::int64_t{modifier()}));
    }
    bool passed() const { return needs && total() >= *needs; }

    static void fields(auto& self, auto&& field) {
        Roll::fields(self, field);
        field("faces", self.faces);
    }
};

} // namespace albilande
