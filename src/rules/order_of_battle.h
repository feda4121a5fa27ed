#pragma once

#include "battle/battle.h"
#include "rules/wording.h"

namespace albilande {

/// From 1, by the calendar that the player sees.
template <class G>
int yearOfTheWar(const Situation<G>& now) {
    if (now.book().periods != rulebook::kAbsent) return now.state.year;
    const auto periods = static_cast<int>(now.scenario().calendar.turnNames.size());
    return (now.state.year - 1) / std::max(1, periods) + 1;
}

/// The turns after this one that a mustered regiment misses, if it is lost now.
template <class G>
int turnsSatOut(const Situation<G>& now) {
    const Rulebook& book = now.book();
    if (book.sitsOut == rulebook::kAbsent) return 0;
    const Evaluator value(now);
    if (book.sitsOutIf != rulebook::kAbsent && value.number(book.sitsOutIf) == 0) return 0;
    return std::clamp(value.number(book.sitsOut), 0, limits::kTurns);
}

/// Who comes to a clash's battle, with nothing rolled and no order carried out.
Battle callToArms(const Whole& now, const Clash& clash, Approach approach);

void carryOut(const Whole& now, const TableOrder& order, Battle& battle);

} // namespace albilande
