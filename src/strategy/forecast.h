#pragma once

#include "rules/war.h"

#include <functional>
#include <stop_token>

namespace albilande {

/// An imagined war with no last turn is given up after this many, and counts as unfinished.
inline constexpr int kMostTurnsForeseen = 1000;

enum class OddsFrom : std::uint8_t { Strength, Flat, Record };
constexpr auto namesOf(OddsFrom) {
    return names("strength", "flat", "record");
}

/// Thrown by any forecast, within an imagined turn of its being asked to stop.
struct ForecastStopped {};

/// No imagined battle is drawn.
struct Assumptions {
    OddsFrom odds = OddsFrom::Strength;
    double moverWins = 0.5;               ///< for flat odds
    IdVector<FactionId, double> record{}; ///< the share of its battles that each side wins
    IdVector<FactionId, PlayStyle> styles{};
    /// By side: for all who fight on it, whenever they join it.
    IdVector<FactionId, std::optional<PlayStyle>> sideStyles{};
    std::uint64_t seed = 1;
    std::stop_token stop{};

    PlayStyle styleOf(FactionId faction, FactionId side) const {
        return sideStyles[side].value_or(styles[faction]);
    }

    /// For odds that are not from strength.
    double chanceOf(FactionId mover, FactionId other) const {
        return odds == OddsFrom::Flat ? moverWins : record[mover] / (record[mover] + record[other]);
    }
};

/// Odds from strength, with every faction in its own style.
Assumptions usualAssumptions(const War& war);

/// Counts over imagined wars.
struct ForecastTally {
    /// A side goes by its leader, and a faction with no side by itself.
    using BySide = IdVector<FactionId, std::int64_t>;

    explicit ForecastTally(const War& war);

    void count(const std::optional<Outcome>& outcome, int battlesFought, int turnsPlayed);
    ForecastTally& operator+=(const ForecastTally& other);
    double shareOf(std::int64_t count) const {
        return runs == 0 ? 0 : static_cast<double>(count) / static_cast<double>(runs);
    }
    /// How far a share may be out, 19 times in 20, from the luck of these runs alone.
    double marginOf(std::int64_t count) const;
    /// The number of battles that this share of the wars did not go past.
    int battlesWithin(double share) const;
    /// As under rules that are played by hand, which never end a war by themselves.
    bool noneFinished() const { return unfinished == runs; }
    /// The sides that there now are, and then any other faction that won a war.
    std::vector<FactionId> contenders() const;

    std::vector<FactionId> sides; ///< those that there now are
    std::int64_t runs = 0;
    BySide wins;
    std::int64_t draws = 0;
    std::int64_t unfinished = 0; ///< with those in which the rulebook passed a limit
    std::int64_t battles = 0;
    std::int64_t turns = 0;
    std::int64_t work = 0; ///< a rough measure of time spent that is the same on every machine
    std::vector<std::int64_t> byBattles;
    IdVector<PlaceId, BySide> holds;   ///< at the end; empty if nobody ever holds a place
    IdVector<FactionId, BySide> joins; ///< of those that are neutral now
    IdVector<ArmyId, std::int64_t> survives;
};

struct RunRange {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// Each run's dice follow from the seed and its number, so the threads make no difference.
ForecastTally forecast(const War& war, const Assumptions& assumptions, RunRange runs,
                       int threads = 1);

/// Plays wars in batches, and shows the total after each, until there are `runs` or `show`
/// returns false. No batch takes more than some tens of milliseconds.
void refineForecast(const War& war, const Assumptions& assumptions, std::int64_t runs,
                    const std::function<bool(const ForecastTally&)>& show);

/// Up to `runs`, and fewer of a long war, so that it takes a fraction of a second on any map.
ForecastTally briefForecast(const War& war, const Assumptions& assumptions, std::int64_t runs,
                            int threads = 1);

/// The chance of the whole war for a waiting battle's attacker, if it wins and if it loses.
struct Fork {
    FactionId side{};
    double ifWon = 0;
    double ifLost = 0;
};
Fork forkAt(const War& war, const Assumptions& assumptions, int battle, int threads = 1);

/// The side that is all but sure to win, if one is. The table may not go as the odds assume, so
/// it must also be far ahead with even battles.
std::optional<FactionId> foregoneWinner(const War& war, Assumptions assumptions,
                                        const ForecastTally& tally);

} // namespace albilande
