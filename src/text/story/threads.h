#pragma once

#include "campaign/annals.h"
#include "text/story/party.h"

namespace albilande::story {

/// The service so far of a regiment, an army or a faction.
struct Career {
    std::string_view id{}; ///< of a regiment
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
    bool isGreatestUpset = false; ///< so far
    int run = 0;                  ///< of the winning side's victories, with this
    int brokenRun = 0;            ///< of the losing side's, before this, if it was notable
    Career victor{};              ///< of the army or faction that led each side, with this
    Career vanquished{};
    std::optional<Career> honoured{};
    std::optional<Career> mourned{};

    bool makesANotableRun() const;
    /// How much it deserves telling. An ordinary battle has none.
    int weight() const;
};

/// The record of the battles that have been told, in which the threads are found.
class Ledger {
public:
    struct Ground {
        int battles = 0;
        const BattleRecord* latest = nullptr;
        std::map<Party, int> attacks{};
        std::map<Party, int> failures{}; ///< of those, since any succeeded
    };
    struct Run {
        int victories = 0;
        const BattleRecord* first = nullptr;
        const BattleRecord* latest = nullptr;
    };

    explicit Ledger(const Scenario& scenario) : m_scenario(scenario) {}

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
    Ground groundAt(PlaceId place) const;
    int defeatsRunning(FactionId side) const;
    /// In the battles that it led.
    Career careerOf(FactionId faction) const;
    const std::map<Party, Career>& commands() const { return m_commands; }

private:
    void addGround(const BattleRecord& battle, Threads& threads);
    void addRuns(const BattleRecord& battle, Threads& threads);
    void addCommands(const BattleRecord& battle, Threads& threads);
    void addRegiments(const BattleRecord& battle, bool lossesCount, Threads& threads);

    const Scenario& m_scenario;
    std::vector<const BattleRecord*> m_battles;
    std::map<PlaceId, Ground> m_grounds;
    std::map<FactionId, Run> m_runs;
    std::map<FactionId, int> m_defeatsRunning;
    std::map<FactionId, Career> m_factions;
    std::map<Party, Career> m_commands;
    std::map<std::string_view, Career> m_regiments;
    std::set<FactionId> m_allied;
    Run m_longest;
    const BattleRecord* m_upset = nullptr;
};

/// The winner's units and the loser's; the attacker's first if it was drawn.
std::pair<int, int> unitsOf(const BattleRecord& battle);
bool tookPart(FactionId side, const BattleRecord& battle);
/// Who led one side of it.
Party partyAt(const Scenario& scenario, const BattleRecord& battle, bool attacking);

} // namespace albilande::story
