#pragma once

#include "campaign/history.h"

namespace albilande {

/// Moments are counts of steps, as History::stateAfter takes them.
struct TurnRecord {
    Date date;
    std::vector<Attack> attacks{};
    std::vector<Score> scores{};        ///< at its end
    std::optional<std::size_t> ended{}; ///< the moment
};

struct BattleRecord {
    const BattleReady* ready = nullptr;
    int turn = 0;
    const BattleFought* fought = nullptr; ///< null while it waits
    std::size_t lastWaiting = 0;          ///< the last moment at which the state holds it
};

/// An index to the steps that are done, which it points into.
struct Annals {
    Annals() = default;
    explicit Annals(const History& history);

    int finishedTurns() const;
    /// Null if no battle of that number has been made ready.
    const BattleRecord* battle(int number) const;

    std::vector<TurnRecord> turns; ///< from turn 1
    std::vector<BattleRecord> battles;
};

} // namespace albilande
