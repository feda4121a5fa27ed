#include "rules/family.h"

#include "core/codec.h"
#include "core/say.h"

namespace albilande {

Family::Family(const Scenario& scenario) : m_scenario(&scenario), m_book(scenario) {
    for (const FactionId faction : scenario.factions.ids())
        m_minds.push_back({faction, scenario[faction].style});
}

void Family::command(const ArmyCommand&, FactLog&) {
    throw Error(
        Say::tr("this campaign has no armies on the map, and so no raids, lists or players"));
}

void Family::command(const Mind& mind, FactLog& log) {
    m_minds[mind.faction] = mind;
    log.facts.emplace_back(mind);
}

Json Family::state() const {
    Json state = ownState();
    m_book.store(state);
    for (const Mind& mind : m_minds)
        state["minds"][(*m_scenario)[mind.faction].id] = {{"style", nameOf(mind.style)},
                                                          {"control", nameOf(mind.control)}};
    return state;
}

void Family::restore(const JsonCursor& state) {
    const Codec codec(*m_scenario);
    m_book.restore(state);
    for (Mind& mind : m_minds) {
        const JsonCursor at = state["minds"][(*m_scenario)[mind.faction].id];
        mind = {mind.faction, codec.read<PlayStyle>(at["style"]),
                codec.read<Control>(at["control"])};
    }
    restoreOwn(state);
}

RuleValues ruleValuesIn(const JsonCursor& rules) {
    RuleValues values;
    for (const auto& [name, value] : rules.members()) values.emplace(name, value.text());
    return values;
}

} // namespace albilande
