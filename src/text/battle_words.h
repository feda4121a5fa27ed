#pragma once

#include "battle/battle.h"
#include "core/fact.h"
#include "text/words.h"

namespace albilande {

class BattleWords : Words {
    Q_DECLARE_TR_FUNCTIONS(BattleWords)

public:
    explicit BattleWords(const Words& words) : Words(words) {}

    /// "The Battle of Whiffy", or "The Second Battle of Whiffy" if `earlier` is 1.
    QString title(PlaceId place, int earlier, bool raid) const;
    /// Its marker's name, or else its leader's.
    QString nameOf(const Army& army) const { return army.host ? of(*army.host) : of(army.leader); }
    /// "Crivenshire attacks Berkshire by land from Spillage"
    QString situation(const Battle& battle) const;
    QString result(const BattleFought& fact) const;

    QString nameOf(const Contingent& contingent) const;
    /// Why it is there, and any penalty.
    static QString serviceOf(const Contingent& contingent);
    static QString conditionOf(Condition condition);
    /// "d3+1: 2"
    QString diceOf(const Levy& levy) const;

    /// What a card's company or effects do, from its data.
    QStringList effectsOf(const Card& card) const;
    static QString useOf(CardUse use);

private:
    QString effectOf(const Effect& effect) const;
    static QString kindOf(TroopKind kind);
};

} // namespace albilande
