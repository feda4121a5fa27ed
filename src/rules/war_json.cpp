// A whole war in a save.

#include "core/codec.h"
#include "rulebook/compile.h"
#include "rules/state_json.h"
#include "rules/war.h"

namespace albilande {
namespace {

/// The plain members of a state and its trappings, for either direction.
template <class SomeState, class SomeTrappings>
struct Scalars {
    SomeState& state;
    SomeTrappings& trappings;

    void each(auto&& field) const {
        field("turn", state.turn);
        field("battles_called", state.battlesCalled);
        field("extra_turns", state.extraTurns);
        field("outcome", state.outcome);
        field("starting", state.starting);
        field("under_way", state.underWay);
        field("paused", state.paused);
        field("closing", state.closing);
        field("marches", trappings.marches);
        field("secrets", trappings.secrets);
        field("sayings", trappings.sayings);
        field("before_turn", trappings.beforeTurn);
    }
};

/// Compiling and binding are spared if `known` is the same.
std::shared_ptr<const BoundRules> rulesIn(const Scenario& scenario, const JsonCursor& text,
                                          const JsonCursor& values,
                                          const std::shared_ptr<const BoundRules>& known) {
    RuleValues chosen;
    for (const auto& [name, value] : values.members()) chosen.emplace(name, value.text());
    const bool sameBook = text.text() == known->book->source;
    if (sameBook && chosen == known->values) return known;
    return std::make_shared<const BoundRules>(
        scenario, sameBook ? known->book : rulebook::compile(text.text()), chosen);
}

void checkBattles(const JsonCursor& at, const State& state, const BattleBook& book,
                  const Trappings& trappings) {
    const auto isInTheBook = [](const Clash& clash) {
        return clash.stage == Clash::Stage::Waiting
               || (clash.onTheTable && clash.stage < Clash::Stage::Waiting);
    };
    std::multiset<int> expected;
    std::multiset<int> found;
    for (const Clash& clash : state.clashes)
        if (isInTheBook(clash)) expected.insert(clash.number);
    for (const Battle& battle : book.battles())
        if (!battle.raid) found.insert(battle.number);
    if (expected != found || std::ranges::adjacent_find(found) != found.end())
        at["battles"].fail(Say::tr("these are not the battles that wait"));
    for (const Trappings::March& march : trappings.marches)
        if (march.clash < 0 || march.clash >= std::ssize(state.clashes))
            at["marches"].fail(Say::tr("one leads to no battle"));
}

} // namespace

Json War::saved() const {
    const Codec codec(scenario());
    const State now = m_machine.snapshot();
    Json saved = worldJson(scenario(), now);
    Scalars<const State, const Trappings>{now, m_trappings}.each(
        [&](std::string_view key, const auto& member) {
            if (Json value = codec.encode(member);
                !value.empty() && value != false && value != Json(""))
                saved.emplace(key, std::move(value));
        });
    saved["rulebook"] = rulebook().source;
    saved["rules"] = now.rules->values;
    if (now.nextRules->book != now.rules->book) saved["next_rulebook"] = nextRulebook().source;
    saved["next_rules"] = now.nextRules->values;
    storePosition(scenario(), now, saved);
    m_book.store(saved);
    for (const Controller& controller : controllers()) {
        const std::string& id = scenario()[controller.faction].id;
        saved["minds"][id] = {{"style", nameOf(controller.style)},
                              {"control", nameOf(controller.control)}};
        saved["teams"][id] = codec.encode(m_trappings.teams[controller.faction]);
    }
    return saved;
}

void War::restore(const JsonCursor& saved) {
    const Codec codec(scenario());
    State restored;
    Trappings trappings;
    restored.rules = rulesIn(scenario(), saved["rulebook"], saved["rules"], state().rules);
    restored.nextRules =
        rulesIn(scenario(), saved.find("next_rulebook").value_or(saved["rulebook"]),
                saved["next_rules"], restored.rules);
    Scalars<State, Trappings>{restored, trappings}.each(
        [&]<class Member>(std::string_view key, Member& member) {
            const auto found = saved.find(key);
            member = found ? codec.read<Member>(*found) : Member();
        });
    saved["turn"].integer(1, limits::kTurns);
    restoreWorld(scenario(), saved, restored);
    restorePosition(scenario(), saved, restored);
    m_book.restore(saved);
    for (const FactionId faction : scenario().factions.ids()) {
        const JsonCursor controller = saved["minds"][scenario()[faction].id];
        trappings.controllers.push_back({faction, codec.read<PlayStyle>(controller["style"]),
                                         codec.read<Control>(controller["control"])});
        trappings.teams.push_back(
            codec.read<Trappings::Team>(saved["teams"][scenario()[faction].id]));
    }
    checkBattles(saved, restored, m_book, trappings);
    m_trappings = std::move(trappings);
    m_machine = {m_machine.now.chart, std::move(restored)};
    showBookToRules();
    m_machine.resume(saved.find("afresh").has_value());
}

} // namespace albilande
