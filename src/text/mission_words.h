#pragma once

#include "battle/battle.h"
#include "battle/players_game.h"

#include <QStringList>

namespace albilande {

/// A battle's mission, for its two armies and the player's table.
struct MissionBrief {
    std::string id; ///< empty until it is dealt
    QString name;
    int turns = 0;
    std::array<QString, 2> aims; ///< the attacker's first
    QStringList setUp;           ///< the steps from a bare table to the first move
    QString ending;              ///< its length, and how else it can end
    QString situation{};         ///< what is going on, in a line
    QStringList terrain{};       ///< where each piece goes, and what it does
};

MissionBrief missionBriefOf(const Scenario& scenario, const Battle& battle,
                            const PlayersGame& game);

} // namespace albilande
