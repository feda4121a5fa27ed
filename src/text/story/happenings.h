#pragma once

#include "campaign/annals.h"
#include "text/story/speaker.h"

namespace albilande::story {

/// Tells the facts that are no battle: in the rulebook's words while those are fresh, and else in
/// the voice's.
class Happenings {
public:
    Happenings(Speaker& speaker, bool isByHand) : m_say(speaker), m_isByHand(isByHand) {}

    /// It changed the map or the sides, or the player did it, so it is never left out.
    bool matters(const Fact& fact) const;
    /// Of one that does not matter: how much it would add to the story. 0 is nothing.
    int interestOf(const Fact& fact) const;
    /// For what is of the game and not of the war: a ruling, or dice rolled by hand. Else nothing.
    QString asideFor(const Fact& fact, const Annals& annals) const;
    /// A clause or a sentence, or nothing.
    QString tell(const Fact& fact);
    /// The rulebook's sentence, unless it has none or that is worn out.
    QString freshLine(const Told& told);

    /// The rulebook's sentence, or nothing.
    static QString lineOf(const Told& told);

private:
    QString plain(const ArmyMoved& fact);
    QString plain(const ArmyRemoved& fact);
    QString plain(const UnitsChanged& fact);
    QString plain(const PlacesTaken& fact);
    QString plain(const StandingChanged& fact);
    QString plain(const CompanyLeft& fact);
    QString plain(const AttackDeclared& fact);
    Party partyOf(ArmyId army) const { return {m_say.scenario()[army].faction, army}; }

    Speaker& m_say;
    bool m_isByHand;
};

/// Units' names in a list, or the first of them and how many more.
Name nameOfUnits(const Speaker& speaker, const std::vector<std::string>& units, std::size_t most);

} // namespace albilande::story
