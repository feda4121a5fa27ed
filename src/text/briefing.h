#pragma once

#include "campaign/campaign.h"
#include "text/mission_words.h"

#include <QStringList>

namespace albilande {

/// A line of an order of battle: a contingent's heading, or a unit.
struct RosterRow {
    std::optional<FactionId> heading{}; ///< whose contingent it begins
    QString name;
    QString detail{};
    QString condition{};
    bool absent = false;
    std::string id{};  ///< of a unit
    QString standIn{}; ///< "use horse figures"
    QString record{};  ///< "3 battles. Honours: Whiffy, Slagmere"
    int hits = 0;      ///< the boxes to tick
    int hitsTaken = 0; ///< those that are ticked from the start
};

struct CommanderBrief {
    std::string id{};
    QString name{};  ///< empty if the scenario has no commanders
    QString trait{}; ///< "Rash: ..."
    QString record{};
};

struct ArmyBrief {
    const Army* army = nullptr; ///< null for a list that is in no battle
    FactionId leader{};
    QString name;
    QString role; ///< "Attacks with 12 units"
    std::vector<RosterRow> rows;
    CommanderBrief commander{};
    QStringList cardsInForce{}; ///< of a list that is in no battle
};

/// All that the player takes to the table, in plain text. The battle may be half prepared.
struct Briefing {
    std::shared_ptr<const War> state; ///< in which the battle waits, or last waited
    const Battle* battle = nullptr;
    QString title;
    QString code; ///< empty until it is ready
    QString dateline;
    QString why;
    QString stakes; ///< with the rulebook's own words for the briefing
    MissionBrief mission;
    QString weather;
    QString result;                  ///< empty until it is fought
    std::array<ArmyBrief, 2> armies; ///< the attacker first
    QStringList companyRules; ///< of marks, conditions, companies hired earlier, and who is missing
    QStringList troopNotes;
    PlayersGame game;
};

/// An army's name, and its side's too if an ally leads it, since a result names the side.
QString winnerIn(const Briefing& briefing, std::size_t army);

/// With the forecast among its stakes, if the battle waits and the forecast is not hidden.
Briefing briefingForPaper(const Campaign& campaign, int battle);

/// Throws Error if there is no such battle.
Briefing briefingOf(const Campaign& campaign, int battle);

/// "6 by 4 feet"
QString tableSizeOf(const TableSize& table);

} // namespace albilande
