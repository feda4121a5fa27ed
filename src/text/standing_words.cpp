#include "text/standing_words.h"

namespace albilande {

QString StandingWords::standing(const FactionStanding& row) const {
    switch (row.standing) {
    case Standing::Main: return {};
    case Standing::Neutral: return tr("neutral");
    case Standing::Ally: return fill(tr("ally since turn %1"), row.since);
    case Standing::Vassal: return fill(tr("vassal since turn %1"), row.since);
    case Standing::Out: return fill(tr("out since turn %1"), row.since);
    }
    return {};
}

QStringList StandingWords::aboutPlace(PlaceId place, const Board& board) const {
    const Holding& holding = board.holdings[place];
    const Place& facts = scenario()[place];
    QStringList lines;
    if (holding.occupied)
        lines << fill(tr("Occupied by %1"), holding.holder)
              << fill(tr("A home region of %1"), facts.home);
    else
        lines << fill(holding.neutral ? tr("Held by %1, a neutral") : tr("Held by %1"),
                      holding.holder);
    return lines << fill(tr("Ground: %1"), facts.terrain);
}

QString StandingWords::whyNot(Obstacle obstacle, FactionId attacker, PlaceId place,
                              const Board& board) const {
    const FactionId holder = board.holdings[place].holder;
    switch (obstacle) {
    case Obstacle::OwnPlace: return fill(tr("%1 holds it already."), attacker);
    case Obstacle::FriendHolds: return fill(tr("%1 is on the same side as %2."), holder, attacker);
    case Obstacle::Neutral: return fill(tr("%1 is neutral, and cannot be attacked."), holder);
    case Obstacle::OutOfReach:
        return fill(tr("%1 has no border with it, and its fleet cannot reach it."), attacker);
    }
    return {};
}

QString StandingWords::verdict(const Outcome& outcome) const {
    return outcome.winner ? fill(tr("%1 wins the war"), *outcome.winner)
                          : tr("The war ends in a draw");
}

QString StandingWords::howItEnded(const Outcome& outcome, const std::vector<Score>& scores) const {
    if (outcome.ending == Ending::Umpire)
        return fill(tr("Regions held when the umpire ended it: %1."), scores);
    if (outcome.ending == Ending::LastTurn)
        return fill(tr("Regions held after the last turn: %1."), scores);
    for (const Score& score : scores)
        if (outcome.winner && score.side != outcome.winner)
            return fill(tr("%1 has lost its last region."), score.side);
    return tr("Both main shires have lost their last regions.");
}

} // namespace albilande
