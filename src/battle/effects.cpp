#include "battle/effects.h"

#include "battle/muster.h"

namespace albilande {
namespace {

/// An effect falls on the last untouched unit of the commonest type that it can, so no die is
/// needed.
Unit* unitAffected(const Scenario& scenario, const Effect& effect, Army& army) {
    std::map<TroopId, int> counts;
    Unit* chosen = nullptr;
    int most = 0;
    for (Contingent& contingent : army.contingents)
        for (Unit& unit : contingent.units) {
            const TroopKind kind = scenario[unit.troop].kind;
            if (unit.condition || effect.troopKind.value_or(kind) != kind
                || effect.troop.value_or(unit.troop) != unit.troop)
                continue;
            if (const int count = ++counts[unit.troop]; count > most) {
                most = count;
                chosen = &unit;
            }
        }
    return chosen;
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
                  Army& army) {
    if (effect.kind == EffectKind::Add) {
        army.contingents.push_back(contingentFrom(scenario, *card, {*effect.troop, effect.count},
                                                  army.side, Service::Reinforcement));
        return;
    }
    for (int i = 0; i < effect.count; ++i) {
        // A card may maul an army, but there must still be a game to play.
        if (effect.kind == EffectKind::Remove && army.unitsPresent() == 1) return;
        if (Unit* unit = unitAffected(scenario, effect, army))
            *unit = {unit->troop, unit->name, conditionFrom(effect.kind), card, unit->id};
    }
}

} // namespace albilande
