#include "text/battle_words.h"

#include "rules/traits.h"

namespace albilande {

QString BattleWords::title(const BattleRecord& record) const {
    return title(record.ready->place, record.number(), record.earlierHere, record.ready->raid);
}

QString BattleWords::title(std::optional<PlaceId> field, int number, int earlier, bool raid) const {
    if (!field) return fill(raid ? tr("Raid %1") : tr("Battle %1"), number);
    const PlaceId place = *field;
    if (raid) return fill(tr("A Raid near %1"), place);
    if (earlier == 0) return fill(tr("The Battle of %1"), place);
    return fill(tr("The %1 Battle of %2"), capitalised(ordinalInWords(earlier + 1)), place);
}

QString BattleWords::called(std::optional<PlaceId> field, int number, bool raid) const {
    if (!field) return fill(raid ? tr("raid %1") : tr("battle %1"), number);
    return fill(raid ? tr("the raid near %1") : tr("the battle at %1"), *field);
}

QString BattleWords::situation(const Battle& battle) const {
    QString meeting =
        fill(battle.roles == Roles::ToChoose ? tr("%1 meets %2") : tr("%1 attacks %2"),
             nameOf(battle.attacker), nameOf(battle.defender));
    if (battle.roles != Roles::Given) return meeting;
    return fill(tr("%1 %2"), meeting, battle.approach).trimmed();
}

QString BattleWords::result(const BattleFought& fact) const {
    const QString name = called(fact.place, fact.battle, fact.raid);
    if (fact.verdict == Verdict::Drawn)
        return capitalised(fill(fact.calledOff ? tr("%1 is called off") : tr("%1 is drawn"), name));
    const bool attackerWon = fact.verdict == Verdict::AttackerWon;
    const FactionId winner = attackerWon ? fact.attacker : fact.defender;
    if (fact.raid) return fill(tr("%1 wins %2"), winner, name);
    if (fact.place)
        return fill(attackerWon ? tr("%1 wins at %2") : tr("%1 holds %2"), winner, *fact.place);
    return fill(attackerWon ? tr("%1 defeats %2") : tr("%1 beats off %2"), winner,
                attackerWon ? fact.defender : fact.attacker);
}

QString BattleWords::result(const ResultCorrected& fact) const {
    if (fact.verdict == Verdict::Drawn)
        return fill(tr("Correction: %1 was drawn"), called(fact.place, fact.battle));
    const FactionId winner = fact.verdict == Verdict::AttackerWon ? fact.attacker : fact.defender;
    const QString won = fact.place ? fill(tr("Correction: %1 won at %2"), winner, *fact.place)
                                   : fill(tr("Correction: %1 won battle %2"), winner, fact.battle);
    return fact.grade && fact.grade != Grade::Clear
               ? tr("%1, a %2 victory").arg(won, gradeOf(*fact.grade))
               : won;
}

QString BattleWords::toll(const BattleFought& fact) const {
    QStringList parts;
    if (fact.grade && fact.grade != Grade::Clear)
        parts << fill(tr("A %1 victory"), gradeOf(*fact.grade));
    if (tellsOfLosses(fact)) parts << fill(tr("Lost: %1"), fact.lost);
    return sentences(parts);
}

bool BattleWords::tellsOfLosses(const BattleFought& fact) const {
    return !fact.lost.empty()
           && (!fact.dice || (!scenario().armies.empty() && keepsLosses(*scenario().rulebook)));
}

QString BattleWords::gradeOf(Grade grade) {
    return std::array{tr("narrow"), tr("clear"), tr("crushing")}[static_cast<std::size_t>(grade)];
}

QString BattleWords::nameOf(const Contingent& contingent) const {
    if (contingent.army) return of(*contingent.army);
    return contingent.card ? of(*contingent.card) : of(contingent.faction);
}

QString BattleWords::serviceOf(const Contingent& contingent) const {
    switch (contingent.service) {
    case Service::Full: return tr("full list");
    case Service::Ally: return tr("allies");
    case Service::Vassal: return tr("vassals");
    case Service::Resistance: return tr("resistance");
    case Service::MapArmy: return {};
    case Service::Hired: return tr("hired");
    case Service::Reinforcement: break;
    }
    const Lasts lasts = contingent.card ? scenario()[*contingent.card].lasts : Lasts::Battle;
    if (lasts == Lasts::Battle) return tr("this battle only");
    return lasts == Lasts::Year ? tr("for this year") : tr("for the war");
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
    QStringList factions;
    for (const FactionId faction : card.factions) factions << of(faction);
    if (!factions.isEmpty()) lines << fill(tr("Only for %1"), list(factions));
    QStringList grounds;
    for (const Terrain ground : card.grounds) grounds << of(ground);
    if (!grounds.isEmpty()) lines << fill(tr("Only on this ground: %1"), grounds.join(", "));
    if (card.lasts != Lasts::Battle)
        lines << (card.lasts == Lasts::Year ? tr("In every battle this year")
                                            : tr("In every battle of the war"));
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
    case TroopKind::Armour: return tr("armour");
    case TroopKind::Aircraft: return tr("aircraft");
    case TroopKind::Beast: return tr("beasts");
    }
    return {};
}

QString BattleWords::useOf(CardUse use) {
    switch (use) {
    case CardUse::Played:
    case CardUse::Offered: return {};
    case CardUse::Hired: return tr("Hired");
    case CardUse::Declined: return tr("Declined");
    case CardUse::Unplayed: return tr("Not played");
    case CardUse::Due:
    case CardUse::InForce: return tr("Still in force");
    }
    return {};
}

} // namespace albilande
