#pragma once

#include "text/story/turn_tale.h"

#include <span>

namespace albilande::story {

/// Tells how the sides stand: as the lead changes, and as each part opens.
class Fortunes {
public:
    using Battles = std::span<const BattleRecord* const>;

    explicit Fortunes(Telling& telling);

    /// Takes in the turn's scores, and gives a clause if they have a new leader, or a side is in
    /// straits.
    QString after(const Chapter& chapter, bool mayTell);
    /// `battles` were fought in the part before.
    QString opening(const Date& date, Battles battles);
    /// What a finished part will be remembered for, or nothing.
    QString theme(std::span<const Chapter> chapters, Battles battles);

private:
    QString lastPlace();
    /// That the second of two sides has sunk far behind.
    QString straits();
    /// What the part before had done for the sides.
    QString review(Battles battles, const QString& past);
    QString standing(const Date& date);
    /// The side whose score has risen most since the last part opened, if that is by much.
    std::optional<FactionId> risen() const;

    Telling& m_telling;
    Speaker& m_say;
    std::vector<Score> m_scores;
    std::vector<Score> m_opened;       ///< as the part in hand did
    std::optional<FactionId> m_leader; ///< that the reader last heard of
    std::optional<PlaceId> m_lastTheme;
    std::map<PlaceId, int> m_partsAbout;
    int m_lowest;
    int m_turnsSinceTold = 0;
};

} // namespace albilande::story
