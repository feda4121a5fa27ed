#pragma once

#include "campaign/history.h"

#include <memory>
#include <set>

namespace albilande {

/// Moments are counts of steps, as History::stateAfter takes them.
struct TurnRecord {
    Date date;             ///< as it began
    std::size_t began = 0; ///< the moment
    std::vector<const ArmyMoved*>
        moves{};                        ///< from one place to another, but not back from a battle
    std::vector<Score> scores{};        ///< at its end
    std::optional<std::size_t> ended{}; ///< the moment
};

struct BattleRecord {
    const BattleReady* ready = nullptr;
    int turn = 0;
    Date date{};
    int earlierHere = 0;                  ///< how many battles were fought at its place before it
    const BattleFought* fought = nullptr; ///< with any corrected grade; null while it waits
    std::optional<Verdict> verdict{};     ///< with any correction
    std::size_t foughtAt = 0;             ///< the moment just after its result
    std::shared_ptr<const BattleFought> regraded{}; ///< owns `fought` once it is corrected

    int number() const { return ready->battle; }
    bool wasCorrected() const { return fought && verdict != fought->verdict; }
    bool wasCalledOff() const { return fought && fought->calledOff; }
    /// At the table, and not by dice.
    bool wasPlayed() const { return fought && !fought->dice && !fought->calledOff; }
    /// The side that won, if any has.
    std::optional<FactionId> winner() const;
};

/// A fact, and where it stands in the history.
struct Entry {
    const Fact* fact = nullptr;
    std::size_t moment = 0; ///< just after its step
    int turn = 0;
    bool struck = false; ///< its roll was made again, or its turn begun again
};

/// An index to the steps that are done, which it points into.
struct Annals {
    Annals() = default;
    explicit Annals(const History& history);

    /// Takes in the step that led to `moment`. It must not hold a reroll.
    void add(const Step& step, std::size_t moment);

    int finishedTurns() const;
    /// Null if no battle of that number has been made ready.
    const BattleRecord* battle(int number) const;

    std::vector<Entry> entries;
    std::vector<TurnRecord> turns; ///< from turn 1
    std::vector<BattleRecord> battles;
    std::set<std::size_t> struck; ///< the moments after steps that were rolled again

private:
    void note(const Fact& fact, std::size_t moment);
    void restartTurn(const Date& date);
    /// It is no longer one of the battles at its place.
    void discount(const BattleRecord& calledOff);
    /// Throws Error if it has no result.
    BattleRecord& regrade(int battle, std::optional<Grade> grade);
    TurnRecord& currentTurn();
    BattleRecord& recordOf(int number);

    Date m_date;
    std::map<std::optional<PlaceId>, int> m_battlesAt;
    /// The entries of what this turn did before its first question.
    std::size_t m_openingBegins = 0;
    std::size_t m_openingEnds = 0;
};

} // namespace albilande
