#include "campaign/annals.h"

#include "core/error.h"
#include "core/overloaded.h"

#include <algorithm>

namespace albilande {

Annals::Annals(const History& history) {
    std::size_t moment = 0;
    const auto currentTurn = [&]() -> TurnRecord& {
        if (turns.empty()) throw Error("the history does not begin with a turn");
        return turns.back();
    };
    const Overloaded note{[&](const TurnBegan& fact) { turns.push_back({fact.date}); },
                          [&](const TargetPicked& fact) {
                              if (fact.attack.approach.route.empty())
                                  throw Error("an attack has no route");
                              currentTurn().attacks.push_back(fact.attack);
                          },
                          [&](const TurnEnded& fact) {
                              currentTurn().scores = fact.scores;
                              currentTurn().ended = moment;
                          },
                          [&](const BattleReady& fact) {
                              if (fact.battle != std::ssize(battles) + 1)
                                  throw Error("the battles are out of order");
                              battles.push_back({&fact, static_cast<int>(turns.size()), nullptr,
                                                 history.steps().size()});
                          },
                          [&](const BattleFought& fact) {
                              if (!battle(fact.battle))
                                  throw Error("a battle was fought that was never prepared");
                              BattleRecord& record =
                                  battles[static_cast<std::size_t>(fact.battle - 1)];
                              record.fought = &fact;
                              record.lastWaiting = moment - 1;
                          },
                          [](const auto&) {}};
    for (const Step* step : history.steps()) {
        ++moment;
        for (const Fact& fact : step->facts) std::visit(note, fact);
    }
    currentTurn();
}

int Annals::finishedTurns() const {
    const auto unfinished =
        std::ranges::find_if(turns, [](const TurnRecord& turn) { return !turn.ended; });
    return static_cast<int>(unfinished - turns.begin());
}

const BattleRecord* Annals::battle(int number) const {
    if (number < 1 || number > std::ssize(battles)) return nullptr;
    return &battles[static_cast<std::size_t>(number - 1)];
}

} // namespace albilande
