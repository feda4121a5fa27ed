#include "text/mission_words.h"

#include "battle/missions.h"
#include "text/battle_words.h"

#include <cmath>

namespace albilande {
namespace {

class MissionWords : Words {
    Q_DECLARE_TR_FUNCTIONS(MissionWords)

public:
    MissionWords(const Scenario& scenario, const Battle& battle, const PlayersGame& game)
        : Words(scenario),
          m_battle(battle),
          m_game(game),
          m_mission(missionNamed(scenario, battle.mission)) {}

    MissionBrief brief() const {
        if (m_battle.mission.empty() && !m_battle.ready) return {};
        const bool isKnown = m_battle.mission.empty() || m_battle.mission == m_mission.id;
        MissionBrief brief{
            isKnown ? m_mission.id : m_battle.mission,
            isKnown ? of(m_mission.name) : capitalised(of(m_battle.mission).replace('-', ' ')),
            turns(),
            {of(m_mission.attackerAim), of(m_mission.defenderAim)},
            {setUp()},
            fill(turns() == 1 ? tr("The battle lasts %1 turn.") : tr("The battle lasts %1 turns."),
                 turns())};
        if (!scenario().victory.empty() && m_mission.id == Mission::kPlain)
            brief.aims.fill(of(scenario().victory));
        return brief;
    }

private:
    int turns() const {
        const double depth = std::clamp(m_game.table.inches(m_game.table.depth), 24.0, 72.0);
        return scenario().battleTurns.value_or(
            std::max(1, static_cast<int>(std::lround(m_mission.turns * (0.5 + depth / 96)))));
    }

    QString setUp() const {
        const BattleWords words(*this);
        QString pattern =
            m_battle.approach.byFleet
                ? tr("%1 deploys first, along its own edge. %2 then lands on the shore, "
                     "and moves first.")
                : tr("%1 deploys first, along its own edge. %2 then deploys opposite, and "
                     "moves first.");
        if (m_battle.roles == Roles::Chosen)
            pattern = tr("%1 picks a table edge and sets up. %2 moves on in the first turn.");
        return fill(pattern, words.nameOf(m_battle.defender), words.nameOf(m_battle.attacker));
    }

    const Battle& m_battle;
    const PlayersGame& m_game;
    const Mission& m_mission;
};

} // namespace

MissionBrief missionBriefOf(const Scenario& scenario, const Battle& battle,
                            const PlayersGame& game) {
    return MissionWords(scenario, battle, game).brief();
}

} // namespace albilande
