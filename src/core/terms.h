#pragma once

#include "core/board.h"
#include "core/roll.h"

namespace albilande {

struct Date {
    int year = 1;
    int season = 1;  ///< the turn of the year, from 1
    int seasons = 1; ///< 0 with no calendar, when the year counts turns

    /// The next turn's date, in a calendar that now has `perYear` turns.
    Date next(int perYear) const {
        return season >= perYear ? Date{year + 1, 1, perYear} : Date{year, season + 1, perYear};
    }

    static void fields(auto& self, auto&& field) {
        field("year", self.year);
        field("season", self.season);
        field("seasons", self.seasons);
    }
};

struct Score {
    FactionId side{};
    int places = 0;              ///< or armies on the map
    std::optional<int> losses{}; ///< that those armies carry

    static void fields(auto& self, auto&& field) {
        field("side", self.side);
        field("places", self.places);
        field("losses", self.losses);
    }
};

/// The units of one troop type that came to a muster.
struct Levy {
    TroopId troop{};
    int units = 0;
    std::optional<Rolled> roll{}; ///< none where the list gives a plain number

    static void fields(auto& self, auto&& field) {
        field("troop", self.troop);
        field("units", self.units);
        field("roll", self.roll);
    }
};

enum class Verdict : std::uint8_t { AttackerWon, DefenderWon, Drawn };
constexpr auto namesOf(Verdict) {
    return names("attacker", "defender", "draw");
}

struct Scenario;
/// What it means that `winner` won; none for a draw. Throws Error if it is neither side.
Verdict verdictFor(const Scenario& scenario, std::optional<FactionId> winner, FactionId attacker,
                   FactionId defender);

enum class Ending : std::uint8_t { Conquest, LastTurn, Umpire };
constexpr auto namesOf(Ending) {
    return names("conquest", "last_turn", "umpire");
}

struct Outcome {
    std::optional<FactionId> winner; ///< none for a draw
    Ending ending{};

    static void fields(auto& self, auto&& field) {
        field("winner", self.winner);
        field("ending", self.ending);
    }
};

} // namespace albilande
