#pragma once

#include "text/briefing.h"
#include "text/service_words.h"

namespace albilande {

/// The armies of a battle, and what the player needs to know of them.
class Roster : Words {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    /// `war` is the state in which the battle waits, or last waited.
    Roster(const Campaign& campaign, const War& war, const Battle& battle);

    ArmyBrief briefOf(const Army& army) const;
    /// "late, veteran"
    QString conditionOf(const Unit& unit) const;
    /// Of the troop types that are there.
    QStringList troopNotes() const;
    /// What the marks on the field, the parties and their units mean, and who is missing.
    QStringList markNotes() const;
    /// The mustered regiments that were lost, and are not back yet.
    QStringList missing() const;
    /// A company's rule holds for as long as it serves, not only on the day of its card.
    QStringList companyRules() const;

private:
    QString typeOf(const Unit& unit) const;
    QString standInOf(const Unit& unit) const;
    QStringList meanings(const QString& who, const std::vector<Reading>& readings) const;
    QStringList notesOn(ArmyId army) const;

    const War& m_war;
    const Battle& m_battle;
    ArmyLists m_lists;
    ServiceWords m_service;
};

} // namespace albilande
