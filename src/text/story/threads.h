#pragma once

#include "campaign/annals.h"

namespace albilande::story {

/// A regiment's or a commander's service so far.
struct Career {
    std::string_view id{};
    FactionId faction{};
    int battles = 0;
    int victories = 0;
    const BattleRecord* first = nullptr; ///< of its victories
    const BattleRecord* latest = nullptr;
};

/// What a battle meant, given those before it.
struct Threads {
    int nth = 0;                           ///< of the war, from 1
    int nthHere = 1;                       ///< left at 1 for all but the first of a turn
    const BattleRecord* avenged = nullptr; ///< the last here, which went the other way
    bool isUpset = false;
    int run = 0;       ///< of the winning side's victories, with this
    int brokenRun = 0; ///< of the losing side's, before this
    std::optional<Career> honoured{};
    std::optional<Career> mourned{};

    /// How much it deserves telling. An ordinary battle has none.
    int weight() const;
};

/// The record of the battles that have been told, in which the threads are found.
class Ledger {
public:
    struct Ground {
        int battles = 0;
        const BattleRecord* latest = nullptr;
    };
    struct Run {
        int victories = 0;
        const BattleRecord* first = nullptr;
        const BattleRecord* latest = nullptr;
    };

    /// Of one that was fought, and was no raid. `lossesCount` if its lost units stay lost.
    Threads add(const BattleRecord& battle, bool lossesCount);

    const std::vector<const BattleRecord*>& battles() const { return m_battles; }
    const Run& longestRun() const { return m_longest; }
    /// Null if there has been none.
    const BattleRecord* greatestUpset() const { return m_upset; }
    const Ground* hardestFought() const;
    const Career* bestRegiment() const;
    /// Whether any but the side itself has won a battle for it.
    bool hasAllies(FactionId side) const { return m_allied.contains(side); }

private:
    void addRuns(const BattleRecord& battle, Threads& threads);
    void addCareers(const BattleRecord& battle, bool lossesCount, Threads& threads);

    std::vector<const BattleRecord*> m_battles;
    std::map<PlaceId, Ground> m_grounds;
    std::map<FactionId, Run> m_runs;
    std::map<std::string_view, Career> m_careers;
    std::set<FactionId> m_allied;
    Run m_longest;
    const BattleRecord* m_upset = nullptr;
};

/// The winner's units and the loser's; the attacker's first if it was drawn.
std::pair<int, int> unitsOf(const BattleRecord& battle);

} // namespace albilande::story
