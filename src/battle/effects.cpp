#include "battle/effects.h"

#include "battle/muster.h"

namespace albilande {
namespace {

bool canFallOn(const Scenario& scenario, const Effect& effect, const Unit& unit) {
    const TroopKind kind = scenario[unit.troop].kind;
    return effect.troopKind.value_or(kind) == kind
           && effect.troop.value_or(unit.troop) == unit.troop;
}

/// An effect falls on the last untouched unit of the commonest type that it can, so no die is
/// needed.
void touchUnit(const Scenario& scenario, std::optional<CardId> card, const Effect& effect,
               Army& army) {
    std::map<TroopId, int> counts;
    Unit* chosen = nullptr;
    int most = 0;
    for (Contingent& contingent : army.contingents)
        for (Unit& unit : contingent.units) {
            if (unit.condition || !canFallOn(scenario, effect, unit)) continue;
            if (const int count = ++counts[unit.troop]; count > most) {
                most = count;
                chosen = &unit;
            }
        }
    if (!chosen) return;
    chosen->condition = conditionFrom(effect.kind);
    chosen->cause = card;
}

} // namespace

Condition conditionFrom(EffectKind kind) {
    switch (kind) {
    case EffectKind::Delay: return Condition::Late;
    case EffectKind::Shake: return Condition::Shaken;
    case EffectKind::Inspire: return Condition::Inspired;
    default: return Condition::Absent;
    }
}

void applyToUnits(const Scenario& scenario, std::optional<CardId> card, const Effect& effect,
                  Army& army, const Battle& battle) {
    if (effect.kind == EffectKind::Add) {
        addCompany(scenario, *card, {*effect.troop, effect.count}, Service::Reinforcement, army,
                   battle);
        return;
    }
    for (int i = 0; i < effect.count; ++i) {
        // A card may maul an army, but there must still be a game to play.
        if (effect.kind == EffectKind::Remove && army.unitsPresent() == 1) return;
        touchUnit(scenario, card, effect, army);
    }
}

void passOnCondition(const Scenario& scenario, const Unit& leftOut, Army& army) {
    if (!leftOut.cause) return;
    for (const Effect& effect : scenario[*leftOut.cause].effects)
        if (conditionFrom(effect.kind) == leftOut.condition
            && canFallOn(scenario, effect, leftOut)) {
            touchUnit(scenario, leftOut.cause, effect, army);
            return;
        }
}

} // namespace albilande
