#pragma once

#include "battle/battle.h"
#include "campaign/annals.h"
#include "text/words.h"

namespace albilande {

class BattleWords : Words {
    Q_DECLARE_TR_FUNCTIONS(BattleWords)

public:
    explicit BattleWords(const Words& words) : Words(words) {}

    /// "The Battle of Whiffy", or "The Second Battle of Whiffy" if `earlier` is 1. With no field
    /// it goes by its number.
    QString title(std::optional<PlaceId> field, int number, int earlier, bool raid) const;
    QString title(const BattleRecord& record) const;
    /// "the battle at Whiffy", "the raid near Kish" or, with no field, "battle 3"
    QString called(std::optional<PlaceId> field, int number, bool raid = false) const;
    /// Its marker's name, or else its leader's.
    QString nameOf(const Army& army) const {
        return army.mapArmy ? of(*army.mapArmy) : of(army.leader);
    }
    /// "Crivenshire attacks Berkshire by land from Spillage"
    QString situation(const Battle& battle) const;
    QString result(const BattleFought& fact) const;
    QString result(const ResultCorrected& fact) const;
    /// "A crushing victory. Lost: the 1st Foot", as far as there is anything to say.
    QString toll(const BattleFought& fact) const;
    /// Not if dice chose them, and the rules bring them all straight back.
    bool tellsOfLosses(const BattleFought& fact) const;
    /// "narrow"
    static QString gradeOf(Grade grade);

    QString nameOf(const Contingent& contingent) const;
    /// Why it is there: "allies", "hired".
    QString serviceOf(const Contingent& contingent) const;
    static QString conditionOf(Condition condition);
    /// "d3+1 rolled 2"
    QString diceOf(const Levy& levy) const;

    /// What a card's company or effects do, from its data.
    QStringList effectsOf(const Card& card) const;
    static QString useOf(CardUse use);
    /// "horse"
    static QString kindOf(TroopKind kind);

private:
    QString effectOf(const Effect& effect) const;
};

} // namespace albilande
