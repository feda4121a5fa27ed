#pragma once

#include "battle/battle.h"
#include "battle/table_ruler.h"

namespace albilande {

/// A detachment, for one army on one table.
struct Posting {
    std::size_t side = 0;
    int units = 0;              ///< 0 if the size of its army is not known
    std::optional<int> percent; ///< none for the rest of the army
    std::vector<Plot> zones;    ///< none if it moves on
    Gate gate;
    int turn = 0; ///< in which it moves on
};

/// A battle's mission, worked out for its armies and the player's table. Side 0 is the attacker.
class MissionTerms {
public:
    MissionTerms(const Scenario& scenario, const Battle& battle, const PlayersGame& game);

    /// A pitched battle until one is dealt, or if nobody has defined the one that is named.
    const Mission& mission() const { return m_mission; }
    const TableRuler& ruler() const { return m_ruler; }
    /// Whether the battle has a mission yet.
    bool isDealt() const { return !m_battle.mission.empty() || m_battle.ready; }
    /// Then the table may be played from either side, and the attacker moves on.
    bool defenderPicksEdge() const;
    bool hasShore() const { return m_battle.approach.byFleet || m_mission.shore; }

    std::size_t sideOf(Party party) const;
    /// 0 if that is not known: the scenario lists no troops, or nobody has chosen to attack yet.
    int unitsOf(std::size_t side) const;
    /// Those that a card or a rule has made late, which are in no posting.
    int lateUnitsOf(std::size_t side) const;
    int percentOf(SlidingShare share) const;
    /// At least 1.
    int unitsIn(SlidingShare share, std::size_t side) const;
    int turns() const;

    /// The side that deploys first comes first. Each side's are in the order in which they come.
    std::vector<Posting> postings() const;
    std::vector<Objective> objectives() const;
    std::optional<Gate> exit() const;

private:
    std::vector<Detachment> detachments() const;
    std::vector<Posting> postingsOf(std::size_t side) const;
    Posting postingOf(const Detachment& part) const;
    Gate gateOf(Gate gate, std::size_t side) const;

    const Scenario& m_scenario;
    const Battle& m_battle;
    const Mission& m_mission;
    TableSize m_table;
    TableRuler m_ruler;
    int m_plainPercent = 50;
};

} // namespace albilande
