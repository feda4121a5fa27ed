#pragma once

#include "battle/battle.h"
#include "battle/collection.h"
#include "battle/players_game.h"

#include <map>
#include <variant>

// What the player may do to the battles in hand and the deck, whatever is being asked. Each `kKind`
// is the word that begins its line of `play`, and its fields follow in order.
namespace albilande {

struct DismissCompany {
    static constexpr std::string_view kKind = "dismiss";
    CardId card{};

    static void fields(auto& self, auto&& field) { field("card", self.card); }
};

struct DestroyCompany {
    static constexpr std::string_view kKind = "destroyed";
    CardId card{};
    int battle = 0;

    static void fields(auto& self, auto&& field) {
        field("card", self.card);
        field("battle", self.battle);
    }
};

/// Discards a card and takes back what it did. Its drawer is then asked for another.
struct RedrawCard {
    static constexpr std::string_view kKind = "redraw";
    int battle = 0;
    CardId card{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("card", self.card);
    }
};

struct SwapSquares {
    static constexpr std::string_view kKind = "swap";
    int battle = 0;
    int square = 0;
    int other = 0;

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("square", self.square);
        field("other", self.other);
    }
};

struct TurnSquare {
    static constexpr std::string_view kKind = "rotate";
    int battle = 0;
    int square = 0;

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("square", self.square);
    }
};

/// Clears a square, so that a card is asked for again.
struct RedealSquare : TurnSquare {
    static constexpr std::string_view kKind = "redeal";
};

struct EditArmy {
    static constexpr std::string_view kKind = "edit";
    int battle = 0;
    FactionId side{};
    std::vector<std::vector<Unit>> units{}; ///< for each of its contingents

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("side", self.side);
        field("units", self.units);
    }
};

/// In place of any that were named before.
struct NameLosses {
    static constexpr std::string_view kKind = "lost";
    int battle = 0;
    std::vector<std::string> units{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("units", self.units);
    }
};

struct SetCollection {
    static constexpr std::string_view kKind = "collection";
    Collection collection;

    static void fields(auto& self, auto&& field) { field("collection", self.collection); }
};

/// What it leaves unsaid stays as it is.
struct SetGame {
    static constexpr std::string_view kKind = "game";
    std::optional<int> units{};
    std::optional<int> hits{};
    std::optional<TableSize> table{};
    std::optional<Grid> grid{};
    std::optional<int> columns{};
    std::optional<bool> morale{};
    std::optional<bool> missions{};
    /// The units of each arm that both armies share, in place of any that were given by arm.
    std::optional<std::map<TroopKind, int>> figures{};
};

struct PickMission {
    static constexpr std::string_view kKind = "mission";
    int battle = 0;
    std::string mission{};

    static void fields(auto& self, auto&& field) {
        field("battle", self.battle);
        field("mission", self.mission);
    }
};

/// Gives a unit or a commander a name for the rest of the war.
struct Rename {
    static constexpr std::string_view kKind = "rename";
    std::string id;
    std::string name;
};

using BookCommand =
    std::variant<DismissCompany, DestroyCompany, RedrawCard, SwapSquares, TurnSquare, RedealSquare,
                 EditArmy, NameLosses, SetCollection, SetGame, PickMission>;

} // namespace albilande
