#pragma once

#include "text/story/occasion.h"
#include "text/story/speaker.h"

namespace albilande::story {

/// What the reader has been told of a battle before its result.
struct Known {
    bool attacker = false;
    bool defender = false;
    bool field = false;
    QString standIn{}; ///< "it" or "the place", if that would be taken for the field
    /// It is joined to other results, which are hard to weigh unless each begins with its winner.
    bool isOneOfSeveral = false;
};

/// The things that can be said of the course of one battle. Each is a clause, or empty if there is
/// nothing to say.
class BattleTale {
public:
    BattleTale(Speaker& speaker, const Event& event);

    /// Who set out for where, and on what occasion.
    QString approach();
    /// The same, by way of the attacker's commander.
    QString approachUnderCommand();
    /// A rulebook's sentence, with where it was, if it leaves that out and ends on one of the
    /// sides.
    QString withTheField(const QString& line);
    QString withMotive(const QString& approach);
    /// That the other side attacked, when they met.
    QString turnedTables();
    /// Of the sides as they set out.
    Known knownFrom(const QString& approach);

    /// The phrases that join the sequel to the approach.
    QString joinToSequel() const;
    /// How the attack that has just been told ended, with any capture of the field.
    QString sequel(const Known& known, bool withCapture);
    /// The same, for a reader who may know nothing of it.
    QString result(const Known& known, bool withCapture);
    /// What kind of fight it was, and who won it.
    QString mission(const Known& known);
    bool hasMission() const { return m_say.voice().has(keyOfMission()); }
    /// What the mission leaves unsaid: how near a thing it was, and any capture.
    QString close(bool withCapture);
    /// Side by side and by name, if it was played; else only if the loser's were heavy.
    QString losses();
    /// Of the war's last battle.
    QString ending(const Outcome& outcome);

    /// The winner, or the attacker if there was none.
    Party winner() const { return partyOf(m_battle.verdict != Verdict::DefenderWon); }
    Party loser() const { return partyOf(m_battle.verdict == Verdict::DefenderWon); }
    Party mover() const { return partyOf(m_event.scene.isAsDeclared()); }
    /// The slots that any phrase about it may use.
    Slots combatants() const;

private:
    enum class Capture : std::uint8_t { None, Took, Retook, Gained };

    Party partyOf(bool attacking) const { return partyAt(m_say.scenario(), m_battle, attacking); }
    QString field() const;
    Slots wayThere() const;
    bool needsTheDefender(const Known& known) const;
    Capture capture(bool isTold) const;
    /// ".narrow", ".crushing" or nothing.
    QString grade() const;
    QString verdict() const;
    QString keyOfMission() const;

    Speaker& m_say;
    const Event& m_event;
    const BattleRecord& m_battle;
};

/// "Crivenshire and its allies"
Slot withAllies(const char* key, Speaker& speaker, FactionId side);
/// That, or "Crivenshire" if it has won all its battles by itself.
Slot campOf(const char* key, Speaker& speaker, const Ledger& ledger, FactionId side);

} // namespace albilande::story
