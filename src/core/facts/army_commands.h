#pragma once

#include "core/troop.h"

#include <variant>

namespace albilande {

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
