#pragma once

#include "core/facts/army_commands.h"
#include "core/facts/battle_facts.h"
#include "core/facts/campaign_facts.h"
#include "core/facts/rule_facts.h"
#include "core/json_cursor.h"
#include "core/ruling.h"

#include <memory>
#include <variant>

namespace albilande {

/// Something that happened. Saves hold facts, and words are made from them in `text`.
using Fact =
    std::variant<TurnBegan, TurnRestarted, TurnEnded, WarEnded, WarResumed, RuleChanged,
                 ScenarioRevised, Ruling, Controller, Said, DiceRolled, Picked, AttackDeclared,
                 ArmyMoved, ArmyRemoved, UnitsChanged, PlacesTaken, StandingChanged,
                 AttributeChanged, DateMoved, Mustered, DeckShuffled, CardDrawn, OfferAnswered,
                 CompanyLeft, BattleReady, BattleFought, BattleAmended, CollectionChanged,
                 GameChanged, Renamed, ResultCorrected, StartRaid, EditList, NamePlayers>;

/// Null unless it is a fact of the rules.
template <class SomeFact>
auto* toldOf(SomeFact& fact) {
    using Result = std::conditional_t<std::is_const_v<SomeFact>, const Told*, Told*>;
    return std::visit(
        [](auto& each) -> Result {
            if constexpr (requires { each.told; })
                return &each.told;
            else
                return nullptr;
        },
        fact);
}

struct FactLog {
    /// The state as a turn ended, where the next has changed it before asking anything.
    struct Interlude {
        std::size_t facts = 0; ///< how many came before it
        std::shared_ptr<const Json> state;
    };

    std::vector<Fact> facts;
    std::vector<Interlude> interludes;
};

} // namespace albilande
