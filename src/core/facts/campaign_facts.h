#pragma once

#include "core/terms.h"

namespace albilande {

struct TurnBegan {
    static constexpr std::string_view kKind = "turn_began";
    int turn = 0;
    Date date{};

    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("date", self.date);
    }
};

/// What the turn had done before its first question is taken back, and it begins again.
struct TurnRestarted {
    static constexpr std::string_view kKind = "turn_restarted";
    Date date{};

    static void fields(auto& self, auto&& field) { field("date", self.date); }
};

struct TurnEnded {
    static constexpr std::string_view kKind = "turn_ended";
    int turn = 0;
    std::vector<Score> scores{};

    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("scores", self.scores);
    }
};

struct WarEnded {
    static constexpr std::string_view kKind = "war_ended";
    Outcome outcome{};
    std::vector<Score> scores{};

    static void fields(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("scores", self.scores);
    }
};

struct RuleChanged {
    static constexpr std::string_view kKind = "rule_changed";
    std::string key{};
    std::string value{};
    bool atOnce = false;
    std::optional<int> lastTurn{}; ///< if the change has moved it

    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("value", self.value);
        field("at_once", self.atOnce);
        field("last_turn", self.lastTurn);
    }
};

/// The umpire has reopened a war that was over.
struct WarResumed {
    static constexpr std::string_view kKind = "war_resumed";
    int turn = 0;

    static void fields(auto& self, auto&& field) { field("turn", self.turn); }
};

struct ScenarioRevised {
    static constexpr std::string_view kKind = "scenario_revised";
    int turn = 0;

    static void fields(auto& self, auto&& field) { field("turn", self.turn); }
};

} // namespace albilande
