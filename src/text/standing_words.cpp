#include "text/standing_words.h"

#include "text/road_words.h"

namespace albilande {

QString StandingWords::standing(const FactionStanding& row) const {
    if (row.points) return row.points == 1 ? tr("1 point") : tr("%1 points").arg(*row.points);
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
    const Place& facts = scenario()[place];
    QStringList lines;
    for (const ArmyId army : board.markers.ids())
        if (const Marker& marker = board.markers[army]; marker.place == place)
            lines << fill(tr("%1 (%2), with %3"), army, marker.side, RoadWords::lossesOf(marker));
    if (board.holdings.empty()) return lines << fill(tr("Ground: %1"), facts.terrain);
    const Holding& holding = board.holdings[place];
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
    const FactionId holder = board.holdings.empty() ? attacker : board.holdings[place].holder;
    switch (obstacle) {
    case Obstacle::OwnPlace: return fill(tr("%1 holds it already."), attacker);
    case Obstacle::FriendHolds: return fill(tr("%1 is on the same side as %2."), holder, attacker);
    case Obstacle::Neutral: return fill(tr("%1 is neutral, and cannot be attacked."), holder);
    case Obstacle::NoArmy: return fill(tr("%1 has no army here."), attacker);
    case Obstacle::HemmedIn: return tr("Friends stand on every road out.");
    case Obstacle::FriendThere: return tr("A place has room for only one army of a side.");
    case Obstacle::NoRoad: return tr("No road leads here in one move.");
    case Obstacle::NoRetreat: return tr("No open retreat of exactly that length ends here.");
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
        return fill(tr("When the umpire ended it, the count was %1."), scores);
    if (outcome.ending == Ending::LastTurn)
        return fill(tr("After the last turn, the count was %1."), scores);
    for (const Score& score : scores)
        if (outcome.winner && score.side != outcome.winner)
            return fill(score.losses ? tr("%1 has lost its last army.")
                                     : tr("%1 has lost its last region."),
                        score.side);
    return tr("Both main shires have lost their last regions.");
}

} // namespace albilande
