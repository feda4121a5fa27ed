#include "text/battle_words.h"

namespace albilande {

QString BattleWords::title(PlaceId place, int earlier, bool raid) const {
    if (raid) return fill(tr("A Raid near %1"), place);
    const std::array patterns{tr("The Battle of %1"),         tr("The Second Battle of %1"),
                              tr("The Third Battle of %1"),   tr("The Fourth Battle of %1"),
                              tr("The Fifth Battle of %1"),   tr("The Sixth Battle of %1"),
                              tr("The Seventh Battle of %1"), tr("The Eighth Battle of %1"),
                              tr("The Ninth Battle of %1"),   tr("The Tenth Battle of %1")};
    if (earlier < std::ssize(patterns))
        return fill(patterns[static_cast<std::size_t>(earlier)], place);
    return fill(tr("Yet Another Battle of %1"), place);
}

QString BattleWords::situation(const Battle& battle) const {
    if (battle.roles != Roles::Given)
        return fill(battle.roles == Roles::Chosen ? tr("%1 attacks %2") : tr("%1 meets %2"),
                    nameOf(battle.attacker), nameOf(battle.defender));
    return fill(tr("%1 attacks %2 %3"), battle.attacker.leader, battle.defender.leader,
                battle.approach);
}

QString BattleWords::result(const BattleFought& fact) const {
    if (fact.raid && fact.verdict != Verdict::Drawn)
        return fill(tr("%1 wins the raid near %2"),
                    fact.verdict == Verdict::AttackerWon ? fact.attacker : fact.defender,
                    fact.place);
    if (fact.raid)
        return fill(fact.calledOff ? tr("The raid near %1 is called off")
                                   : tr("The raid near %1 is drawn"),
                    fact.place);
    switch (fact.verdict) {
    case Verdict::AttackerWon: return fill(tr("%1 wins at %2"), fact.attacker, fact.place);
    case Verdict::DefenderWon: return fill(tr("%1 holds %2"), fact.defender, fact.place);
    case Verdict::Drawn: return fill(tr("The battle at %1 is drawn"), fact.place);
    }
    return {};
}

QString BattleWords::nameOf(const Contingent& contingent) const {
    return contingent.card ? of(*contingent.card) : of(contingent.faction);
}

QString BattleWords::serviceOf(const Contingent& contingent) {
    switch (contingent.service) {
    case Service::Full: return tr("full list");
    case Service::Ally: return tr("allies");
    case Service::Vassal: return tr("vassals: morale penalty");
    case Service::Resistance: return tr("resistance");
    case Service::Host: return {};
    case Service::Hired: return tr("hired");
    case Service::Reinforcement: return tr("this battle only");
    }
    return {};
}

QString BattleWords::conditionOf(Condition condition) {
    switch (condition) {
    case Condition::Absent: return tr("absent");
    case Condition::Late: return tr("late");
    case Condition::Shaken: return tr("shaken");
    case Condition::Inspired: return tr("inspired");
    }
    return {};
}

QString BattleWords::diceOf(const Levy& levy) const {
    if (!levy.roll) return {};
    QStringList faces;
    for (const int face : levy.roll->faces) faces << of(face);
    const int bonus = levy.roll->modifier();
    return fill(tr("%1%2 rolled %3"), levy.roll->dice, bonus == 0 ? QString() : withSign(bonus),
                faces.join(' '));
}

QStringList BattleWords::effectsOf(const Card& card) const {
    QStringList lines;
    if (card.company)
        lines << fill(tr("For hire: %1 of %2"), units(card.company->units), card.company->troop);
    for (const Effect& effect : card.effects) lines << effectOf(effect);
    return lines;
}

QString BattleWords::effectOf(const Effect& effect) const {
    QString what = units(effect.count);
    if (effect.troop)
        what = fill(tr("%1 of %2"), what, *effect.troop);
    else if (effect.troopKind)
        what = fill(tr("%1 of %2"), what, kindOf(*effect.troopKind));
    const QString whose = effect.army == Whose::Own ? tr("Yours") : tr("Enemy");
    switch (effect.kind) {
    case EffectKind::Add: return fill(tr("%1: add %2"), whose, what);
    case EffectKind::Remove: return fill(tr("%1: %2 absent"), whose, what);
    case EffectKind::Delay: return fill(tr("%1: %2 late"), whose, what);
    case EffectKind::Shake: return fill(tr("%1: %2 shaken"), whose, what);
    case EffectKind::Inspire: return fill(tr("%1: %2 inspired"), whose, what);
    case EffectKind::Dismiss:
        return fill(effect.count == 1 ? tr("%1: a hired company leaves")
                                      : tr("%1: hired companies leave"),
                    whose);
    }
    return {};
}

QString BattleWords::kindOf(TroopKind kind) {
    switch (kind) {
    case TroopKind::Foot: return tr("foot");
    case TroopKind::Shot: return tr("shot");
    case TroopKind::Horse: return tr("horse");
    case TroopKind::Guns: return tr("guns");
    case TroopKind::Wonder: return tr("wonders");
    }
    return {};
}

QString BattleWords::useOf(CardUse use) {
    switch (use) {
    case CardUse::Played:
    case CardUse::Offered: return {};
    case CardUse::Hired: return tr("Hired");
    case CardUse::Declined: return tr("Declined");
    }
    return {};
}

} // namespace albilande
