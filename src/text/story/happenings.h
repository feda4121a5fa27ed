#pragma once

#include "text/story/land.h"
#include "text/story/speaker.h"
#include "text/story/threads.h"

namespace albilande::story {

/// Tells the facts that are no battle: in the rulebook's words while those are fresh, and else in
/// the voice's.
class Happenings {
public:
    Happenings(Speaker& speaker, const Land& land, const Ledger& ledger, bool isByHand)
        : m_say(speaker), m_land(land), m_ledger(ledger), m_isByHand(isByHand) {}

    /// It changed the map or the sides, or the player did it, so it is never left out.
    bool matters(const Fact& fact) const;
    /// It changes what is scored, in words that are not worn out.
    bool tellsOnTheScore(const Fact& fact) const;
    /// Of one that does not matter: how much it would add to the story. 0 is nothing.
    int interestOf(const Fact& fact) const;
    /// For what is of the game and not of the war: a ruling, or dice rolled by hand. Else nothing.
    QString asideFor(const Fact& fact, const Annals& annals) const;
    /// A clause or a sentence, or nothing.
    QString tell(const Fact& fact);
    /// What a joining meant, or how the fallen had fought. Else nothing.
    QString postscript(const Fact& fact);
    /// That a place which was taken with no battle, in those words, was the loser's capital. Else
    /// nothing.
    QString worthOf(const Fact& fact, const QString& words);
    bool hasFreshLine(const Fact& fact) const;
    /// The rulebook's sentence, unless it has none or that is worn out.
    QString freshLine(const Told& told);

    /// The rulebook's sentence, or nothing.
    static QString lineOf(const Told& told);

    QString march(const ArmyMoved& fact, bool takesThePlace);

private:
    bool isFresh(const QString& line) const;
    QString epitaph(const Party& party, const Career& career);
    QString plain(const ArmyMoved& fact) { return march(fact, false); }
    QString plain(const AttributeChanged& fact);
    QString plain(const ArmyRemoved& fact);
    QString plain(const UnitsChanged& fact);
    QString plain(const PlacesTaken& fact);
    QString plain(const StandingChanged& fact);
    QString plain(const CompanyLeft& fact);
    QString plain(const AttackDeclared& fact);
    Party partyOf(ArmyId army) const { return {m_say.scenario()[army].faction, army}; }

    Speaker& m_say;
    const Land& m_land;
    const Ledger& m_ledger;
    bool m_isByHand;
    QHash<QString, int> m_lastTold; ///< the turn, by the shape of a headline
};

/// Units' names in a list, or the first of them and how many more.
Name nameOfUnits(const Speaker& speaker, const std::vector<std::string>& units, std::size_t most);

} // namespace albilande::story
