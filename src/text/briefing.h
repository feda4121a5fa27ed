#pragma once

#include "campaign/campaign.h"

#include <QStringList>

namespace albilande {

/// A line of an order of battle: a contingent's heading, or a unit.
struct RosterRow {
    std::optional<FactionId> heading{}; ///< whose contingent it begins
    QString name;
    QString detail{};
    QString condition{};
    bool absent = false;
};

struct ArmyBrief {
    const Army* army = nullptr; ///< null for a list that is in no battle
    FactionId leader{};
    QString name;
    QString role; ///< "Attacks with 12 units"
    std::vector<RosterRow> rows;
};

/// All that the player takes to the table, in plain text. The battle may be half prepared.
struct Briefing {
    std::shared_ptr<const War> state; ///< in which the battle waits, or last waited
    const Battle* battle = nullptr;
    QString title;
    QString code; ///< empty until it is ready
    QString dateline;
    QString why;
    QString stakes;     ///< with the rulebook's own words for the briefing
    QString deployment; ///< with the mission, if there is one
    QString weather;
    QString result;                  ///< empty until it is fought
    std::array<ArmyBrief, 2> armies; ///< the attacker first
    QStringList companyRules;        ///< of marks, and of companies hired before this battle
    QStringList troopNotes;
    TableSize table;
};

/// With the forecast among its stakes, if the battle waits and the forecast is not hidden.
Briefing briefingForPaper(const Campaign& campaign, int battle);

/// Throws Error if there is no such battle.
Briefing briefingOf(const Campaign& campaign, int battle);

/// "6 by 4 feet"
QString tableSizeOf(const TableSize& table);

} // namespace albilande
