#pragma once

#include "text/story/scenes.h"
#include "text/story/speaker.h"
#include "text/story/threads.h"

#include <span>

namespace albilande::story {

/// The side that is ahead of all others, if any is.
std::optional<FactionId> leaderOf(std::span<const Score> scores);
/// For the first two of at least two: {leader} has {score}, or the bare number {more}, and
/// {second} has {fewer}, or {less}.
Slots slotsOf(const Speaker& speaker, std::vector<Score> scores);

/// Tells how the sides stand: at the outset, as the lead changes, and as each part opens.
class Fortunes {
public:
    Fortunes(const Campaign& campaign, Speaker& speaker, const Ledger& ledger);

    QString outset();
    /// Takes in the turn's scores, and gives a clause if they have a new leader.
    QString after(const Chapter& chapter, bool mayTell);
    /// `battles` were fought in the part before.
    QString opening(const Date& date, std::span<const BattleRecord* const> battles);
    /// What a finished part will be remembered for, or nothing.
    QString theme(std::span<const Chapter> chapters, std::span<const BattleRecord* const> battles);

private:
    /// That the second of two sides has sunk lower than ever, and far behind.
    QString straits();
    QString tally(std::span<const BattleRecord* const> battles, bool isOfAYear);

    Speaker& m_say;
    const Ledger& m_ledger;
    std::vector<Score> m_scores;
    std::optional<FactionId> m_leader; ///< that the reader last heard of
    int m_lowest;
    int m_turnsSinceTold = 0;
};

} // namespace albilande::story
