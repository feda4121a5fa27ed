#pragma once

#include "rules/family.h"
#include "text/words.h"

namespace albilande {

/// How things stand: of factions, of places and of the war.
class StandingWords : Words {
    Q_DECLARE_TR_FUNCTIONS(StandingWords)

public:
    explicit StandingWords(const Words& words) : Words(words) {}

    /// "ally since turn 2"; empty for a main shire.
    QString standing(const FactionStanding& row) const;
    QStringList aboutPlace(PlaceId place, const Board& board) const;
    QString whyNot(Obstacle obstacle, FactionId attacker, PlaceId place, const Board& board) const;
    /// "Crivenshire wins the war"
    QString verdict(const Outcome& outcome) const;
    QString howItEnded(const Outcome& outcome, const std::vector<Score>& scores) const;
};

} // namespace albilande
