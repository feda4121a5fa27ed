#pragma once

#include "text/story/scenes.h"
#include "text/story/speaker.h"
#include "text/story/threads.h"

namespace albilande::story {

/// What the reader has been told of a battle before its result.
enum class Known : std::uint8_t { Nothing, Attacker, Field, Both };

/// The things that can be said of one battle. Each is a clause, or empty if there is nothing to
/// say.
class BattleTale {
public:
    BattleTale(const Campaign& campaign, Speaker& speaker, const Scene& scene);

    /// Who came from where, and why.
    QString approach();
    /// That the place has been fought over before; said ahead of the result, or when it `isOver`.
    QString ground(const Threads& threads, bool isOver);
    /// A commander who is new to the reader, or else the numbers.
    QString forces(const Threads& threads);
    /// With the capture of the field, if there was one.
    QString result(Known known, bool isInPassing);
    /// The result, after what kind of fight it was.
    QStringList fight(Known known);
    /// Those that end in the result, with the numbers if they make it an upset.
    QStringList withTheOdds(QStringList clauses, const Threads& threads);
    /// A run that it made or broke, or else a revenge.
    QString meaning(const Threads& threads, const Ledger& ledger);
    /// Of the war's last battle.
    QString ending(const Outcome& outcome);
    /// Side by side, naming up to `most` units of each.
    QString losses(std::size_t most);
    /// Of a regiment that has not been told of.
    QString career(const Threads& threads, std::set<std::string_view>& told);

    /// The winner, or the attacker if there was none.
    Party winner() const { return partyOf(m_battle.verdict != Verdict::DefenderWon); }

private:
    Party partyOf(bool attacking) const;
    Party loser() const { return partyOf(m_battle.verdict == Verdict::DefenderWon); }
    QString field() const;
    Slots combatants() const;

    const Campaign& m_campaign;
    Speaker& m_say;
    const Scene& m_scene;
    const BattleRecord& m_battle;
};

/// One clause for several victories of one side, each on a field of its own.
QString sweepOf(Speaker& speaker, const std::vector<const Scene*>& scenes);
Party partyAt(const Scenario& scenario, const BattleRecord& battle, bool attacking);
/// Empty if it cannot be found.
Name nameOfRegiment(const Campaign& campaign, const Career& career);
/// "Crivenshire", or "Crivenshire and its allies".
Slot campOf(const char* key, Speaker& speaker, const Ledger& ledger, FactionId side);

} // namespace albilande::story
