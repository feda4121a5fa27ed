#pragma once

#include "core/dice.h"
#include "core/enum_names.h"
#include "core/ids.h"

#include <numeric>
#include <optional>

namespace albilande {

enum class Reason : std::uint8_t {
    BattleOnBorder,
    HeldOnBorder,
    TroopList,
    LightCavalry,
    HeavyCavalry
};
constexpr auto namesOf(Reason) {
    return names("battle_on_border", "held_on_border", "troop_list", "light_cavalry",
                 "heavy_cavalry");
}

struct Modifier {
    int amount = 0;
    Reason reason{};
    std::vector<PlaceId> places{};
    std::optional<FactionId> faction{};

    static void fields(auto& self, auto&& field) {
        field("amount", self.amount);
        field("reason", self.reason);
        field("places", self.places);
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
        for (const Modifier& each : modifiers) sum += each.amount;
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

    int total() const { return std::accumulate(faces.begin(), faces.end(), modifier()); }
    bool passed() const { return needs && total() >= *needs; }

    static void fields(auto& self, auto&& field) {
        Roll::fields(self, field);
        field("faces", self.faces);
    }
};

} // namespace albilande
