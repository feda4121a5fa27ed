#pragma once

#include "rules/family.h"

#include <functional>

namespace albilande {

/// An imagined campaign with no last turn is given up after this many, and counts as unfinished.
inline constexpr int kMostTurnsForeseen = 1000;

enum class OddsFrom : std::uint8_t { Strength, Flat, Record };
constexpr auto namesOf(OddsFrom) {
    return names("strength", "flat", "record");
}

/// No imagined battle is drawn.
struct Assumptions {
    OddsFrom odds = OddsFrom::Strength;
    double moverWins = 0.5;     ///< for flat odds
    double firstSideWins = 0.5; ///< for odds from the record
    IdVector<FactionId, PlayStyle> styles{};
    std::array<std::optional<PlayStyle>, 2>
        sideStyles{}; ///< for all who fight on a side, whenever they join it
    std::uint64_t seed = 1;

    PlayStyle styleOf(FactionId faction, std::size_t side) const {
        return sideStyles[side].value_or(styles[faction]);
    }

    double chanceForMover(std::size_t side) const {
        if (odds == OddsFrom::Flat) return moverWins;
        return side == 0 ? firstSideWins : 1 - firstSideWins;
    }
};

/// Odds from strength, with every faction in its own style.
Assumptions usualAssumptions(const Family& family);

/// Counts over imagined wars. The sides are in the order of `Family::scores`.
struct ForecastTally {
    using BySide = std::array<std::int64_t, 2>;

    explicit ForecastTally(const Family& family);

    void count(const std::optional<Outcome>& outcome, int battlesFought, int turnsPlayed) {
        ++runs;
        if (!outcome)
            ++unfinished;
        else if (!outcome->winner)
            ++draws;
        else
            ++wins[outcome->winner == sides[0] ? 0 : 1];
        battles += battlesFought;
        turns += turnsPlayed;
        if (std::ssize(byBattles) <= battlesFought)
            byBattles.resize(static_cast<std::size_t>(battlesFought) + 1);
        ++byBattles[static_cast<std::size_t>(battlesFought)];
    }

    ForecastTally& operator+=(const ForecastTally& other);
    double shareOf(std::int64_t count) const {
        return runs == 0 ? 0 : static_cast<double>(count) / static_cast<double>(runs);
    }
    /// How far a share may be out, 19 times in 20, from the luck of these runs alone.
    double marginOf(std::int64_t count) const;
    /// The number of battles that this share of the wars did not go past.
    int battlesWithin(double share) const;

    std::array<FactionId, 2> sides{};
    std::int64_t runs = 0;
    BySide wins{};
    std::int64_t draws = 0;
    std::int64_t unfinished = 0;
    std::int64_t battles = 0;
    std::int64_t turns = 0;
    std::vector<std::int64_t> byBattles;
    IdVector<PlaceId, BySide> holds;   ///< at the end
    IdVector<FactionId, BySide> joins; ///< of those that are neutral now
    IdVector<ArmyId, std::int64_t> survives;
};

struct RunRange {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// Each run's dice follow from the seed and its number, so the threads make no difference.
ForecastTally forecast(const Family& family, const Assumptions& assumptions, RunRange runs,
                       int threads = 1);

/// Plays batches that grow, and shows the total after each, until there are `runs` or `show`
/// returns false. No batch takes more than some tens of milliseconds.
void refineForecast(const Family& family, const Assumptions& assumptions, std::int64_t runs,
                    const std::function<bool(const ForecastTally&)>& show);

/// Up to `runs`, and fewer of a long war, so that it takes a fraction of a second on any map.
ForecastTally briefForecast(const Family& family, const Assumptions& assumptions,
                            std::int64_t runs = 20'000);

/// The chance of the whole war for a waiting battle's attacker, if it wins and if it loses.
struct Fork {
    FactionId side{};
    double ifWon = 0;
    double ifLost = 0;
};
Fork forkAt(const Family& family, const Assumptions& assumptions, int battle);

/// The side that is all but sure to win, if one is. The table may not go as the odds assume, so
/// it must also be far ahead with even battles.
std::optional<FactionId> foregoneWinner(const Family& family, Assumptions assumptions,
                                        const ForecastTally& tally);

/// The attacker's chance in each battle that is ready, by its number.
std::map<int, double> oddsOfWaitingBattles(const Family& family);

} // namespace albilande
