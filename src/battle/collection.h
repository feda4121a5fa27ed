#pragma once

#include "core/troop.h"

#include <optional>

namespace albilande {

/// The figures of one troop type, or of a whole arm, that the player owns for a faction, or else
/// for anybody.
struct Stock {
    std::optional<FactionId> owner{};
    std::optional<TroopId> troop{};
    int units = 0;
    std::optional<TroopKind> kind{}; ///< if it has no troop type
    friend bool operator==(const Stock&, const Stock&) = default;

    static void fields(auto& self, auto&& field) {
        field("owner", self.owner);
        field("troop", self.troop);
        field("units", self.units);
        field("kind", self.kind);
    }
};

/// What the player can put on the table.
struct Collection {
    static constexpr int kSmallestScale = 10;
    static constexpr int kLargestScale = 400;

    int scale = 100;            ///< the size of game wanted, as a percentage of the armies rolled
    std::vector<Stock> stock{}; ///< empty for no limit
    friend bool operator==(const Collection&, const Collection&) = default;

    static void fields(auto& self, auto&& field) {
        field("scale", self.scale);
        field("stock", self.stock);
    }
};

} // namespace albilande
