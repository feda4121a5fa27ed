#include "rules/machine.h"

#include "rules/machine_battles.h"
#include "rules/machine_interruptions.h"
#include "rules/machine_steps.h"
#include "rules/machine_turns.h"

namespace albilande {

template class Machine<NarrowGroup>;
template class Machine<MiddleGroup>;
template class Machine<WideGroup>;

State stateAtTheStart(const Scenario& scenario, std::shared_ptr<const BoundRules> rules) {
    const Rulebook& book = *rules->book;
    return {.rules = rules,
            .nextRules = std::move(rules),
            .world = worldAtTheStart(scenario, book),
            .memory = blankMemory(book)};
}

void checkLength(const Scenario& scenario, const std::shared_ptr<const BoundRules>& rules) {
    if (rules->book->lastTurn == rulebook::kAbsent) return;
    const auto chart = std::make_shared<const Chart<WideGroup>>(scenario);
    const auto lengthUnder = [&](std::shared_ptr<const BoundRules> some) {
        return *Machine(chart, stateAtTheStart(scenario, std::move(some))).lastTurn();
    };
    if (const int turns = lengthUnder(rules);
        turns > limits::kTurns
        && lengthUnder(std::make_shared<const BoundRules>(scenario, rules->book, RuleValues()))
               <= limits::kTurns)
        throw Error(
            Say::tr("that makes a war of %1 turns, and the limit is %2", turns, limits::kTurns));
}

} // namespace albilande
