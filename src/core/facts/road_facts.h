#pragma once

#include "core/board.h"
#include "core/mind.h"
#include "core/roll.h"
#include "core/troop.h"

#include <variant>

namespace albilande {

/// An army is picked to move.
struct ArmyOrdered {
    static constexpr std::string_view kKind = "army_ordered";
    ArmyId army{};
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("why", self.why);
    }
};

struct MoveRolled {
    static constexpr std::string_view kKind = "move_rolled";
    ArmyId army{};
    Rolled roll{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("roll", self.roll);
    }
};

struct RunStopped {
    static constexpr std::string_view kKind = "run_stopped";
    FactionId side{};
    bool stuck = false; ///< no army had anywhere to go
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("stuck", self.stuck);
        field("why", self.why);
    }
};

struct ArmyMoved {
    static constexpr std::string_view kKind = "army_moved";
    ArmyId army{};
    PlaceId from{};
    PlaceId place{};
    std::optional<ArmyId> enemy{}; ///< that it finds there
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("from", self.from);
        field("place", self.place);
        field("enemy", self.enemy);
        field("why", self.why);
    }
};

struct Scouted {
    static constexpr std::string_view kKind = "scouted";
    ArmyId army{};
    Rolled roll{};
    std::optional<int> against{}; ///< the other's total, if this is the second to roll

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("roll", self.roll);
        field("against", self.against);
    }
};

struct RoleChosen {
    static constexpr std::string_view kKind = "role_chosen";
    ArmyId army{};
    PlaceId place{};
    bool attacks = false;
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("place", self.place);
        field("attacks", self.attacks);
        field("why", self.why);
    }
};

struct LossTaken {
    static constexpr std::string_view kKind = "loss_taken";
    ArmyId army{};
    PlaceId place{};
    int losses = 0;
    bool removed = false;

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("place", self.place);
        field("losses", self.losses);
        field("removed", self.removed);
    }
};

struct RetreatRolled {
    static constexpr std::string_view kKind = "retreat_rolled";
    ArmyId army{};
    Rolled roll{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("roll", self.roll);
    }
};

/// After a draw too, when the mover goes back.
struct ArmyRetreated {
    static constexpr std::string_view kKind = "army_retreated";
    ArmyId army{};
    std::vector<PlaceId> route{};
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("route", self.route);
        field("why", self.why);
    }
};

/// It had no retreat, and is removed.
struct ArmyCutOff {
    static constexpr std::string_view kKind = "army_cut_off";
    ArmyId army{};
    PlaceId place{};
    int steps = 0;
    std::vector<PlaceId> barred{};  ///< by an enemy, or because the winner came from there
    std::vector<PlaceId> crowded{}; ///< ends that a friend stands on

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("place", self.place);
        field("steps", self.steps);
        field("barred", self.barred);
        field("crowded", self.crowded);
    }
};

struct ArmyRecovered {
    static constexpr std::string_view kKind = "army_recovered";
    ArmyId army{};
    int points = 0; ///< spent
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("points", self.points);
        field("why", self.why);
    }
};

struct PointGained {
    static constexpr std::string_view kKind = "point_gained";
    FactionId side{};
    int points = 0; ///< that it now has

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("points", self.points);
    }
};

// These three are commands, and also the facts that record them.

struct StartRaid {
    static constexpr std::string_view kKind = "raid";
    FactionId side{};

    static void fields(auto& self, auto&& field) { field("side", self.side); }
};

struct EditList {
    static constexpr std::string_view kKind = "list";
    ArmyId army{};
    std::vector<UnitCount> units{};

    static void fields(auto& self, auto&& field) {
        field("army", self.army);
        field("units", self.units);
    }
};

struct NamePlayers {
    static constexpr std::string_view kKind = "players";
    FactionId side{};
    std::vector<std::string> names{};

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("names", self.names);
    }
};

using ArmyCommand = std::variant<StartRaid, EditList, NamePlayers>;

} // namespace albilande
