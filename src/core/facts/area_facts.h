#pragma once

#include "core/mind.h"
#include "core/terms.h"

namespace albilande {

struct NoTarget {
    static constexpr std::string_view kKind = "no_target";
    FactionId shire{};

    static void fields(auto& self, auto&& field) { field("shire", self.shire); }
};

struct AttackRolled {
    static constexpr std::string_view kKind = "attack_rolled";
    FactionId shire{};
    Rolled roll{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("roll", self.roll);
    }
};

struct StayedHome {
    static constexpr std::string_view kKind = "stayed_home";
    FactionId shire{};
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("why", self.why);
    }
};

struct TargetPicked {
    static constexpr std::string_view kKind = "target_picked";
    Attack attack{};
    FactionId holder{};
    std::optional<Reasoning> why{};

    static void fields(auto& self, auto&& field) {
        field("attack", self.attack);
        field("holder", self.holder);
        field("why", self.why);
    }
};

struct JoinRolled {
    static constexpr std::string_view kKind = "join_rolled";
    FactionId shire{};
    Rolled roll{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("roll", self.roll);
    }
};

struct SideRolled {
    static constexpr std::string_view kKind = "side_rolled";
    FactionId shire{};
    FactionId side{};
    Rolled roll{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("side", self.side);
        field("roll", self.roll);
    }
};

/// It is the conqueror's vassal if the roll passed, and otherwise out.
struct ShireFell {
    static constexpr std::string_view kKind = "shire_fell";
    FactionId shire{};
    FactionId conqueror{};
    Rolled roll{};
    FactionId heir{};
    std::vector<PlaceId> bequest{};

    static void fields(auto& self, auto&& field) {
        field("shire", self.shire);
        field("conqueror", self.conqueror);
        field("roll", self.roll);
        field("heir", self.heir);
        field("bequest", self.bequest);
    }
};

struct RegionTaken {
    static constexpr std::string_view kKind = "region_taken";
    PlaceId place{};
    FactionId from{};
    FactionId to{};

    static void fields(auto& self, auto&& field) {
        field("place", self.place);
        field("from", self.from);
        field("to", self.to);
    }
};

} // namespace albilande
