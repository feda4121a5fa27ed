#pragma once

#include "core/board.h"
#include "core/enum_names.h"
#include "core/roll.h"

namespace albilande {

struct Date {
    int turn = 1;
    std::optional<int> year{}; ///< below 0 for BC, and never 0; none if there is no calendar
    int period = 1;            ///< of the year, from 1
    int periods = 1;
    friend bool operator==(const Date&, const Date&) = default;

    static void fields(auto& self, auto&& field) {
        field("turn", self.turn);
        field("year", self.year);
        field("period", self.period);
        field("periods", self.periods);
    }
};

struct Score {
    FactionId side{};
    int score = 0;
    std::optional<int> tieBreak{};
    friend bool operator==(const Score&, const Score&) = default;

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("score", self.score);
        field("tie_break", self.tieBreak);
    }
};

/// The units of one troop type that came to a muster.
struct Levy {
    TroopId troop{};
    int units = 0;
    std::optional<Rolled> roll{}; ///< none where the list gives a plain number
    bool rerolled = false;

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("units", self.units);
        field("roll", self.roll);
        field("rerolled", self.rerolled);
    }
};

enum class Verdict : std::uint8_t { AttackerWon, DefenderWon, Drawn };
constexpr auto namesOf(Verdict) {
    return names("attacker", "defender", "draw");
}

enum class Grade : std::uint8_t { Narrow, Clear, Crushing };
constexpr auto namesOf(Grade) {
    return names("narrow", "clear", "crushing");
}

struct Scenario;
/// What it means that `winner` won; none for a draw. Throws Error if it is neither side.
Verdict verdictFor(const Scenario& scenario, std::optional<FactionId> winner, FactionId attacker,
                   FactionId defender);

enum class Ending : std::uint8_t { Rules, LastTurn, Umpire };
constexpr auto namesOf(Ending) {
    return names("rules", "last_turn", "umpire");
}

struct Outcome {
    std::optional<FactionId> winner; ///< none for a draw
    Ending ending{};
    std::string reason{}; ///< in the rulebook's words
    friend bool operator==(const Outcome&, const Outcome&) = default;

    static void fields(auto& self, auto&& field) {
        field("winner", self.winner);
        field("ending", self.ending);
        field("reason", self.reason);
    }
};

} // namespace albilande
