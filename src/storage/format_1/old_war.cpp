#include "storage/format_1/old_war.h"

#include "core/json_changes.h"

namespace albilande::format_1 {

void OldWar::upgrade(Json& changes) {
    Json old = std::exchange(changes, Json::object());
    if (!std::exchange(m_begun, true)) changes["rulebook"] = rules().source;
    move(old, changes, {"cards", "hired", "collection", "minds", "next_rules", "under_way"});
    for (const char* const key : {"turn", "rules"})
        if (old.contains(key)) changes[key] = old[key];
    keep(old, changes);
    m_state.merge_patch(old);
    if (old.contains("outcome")) {
        Json ending = Json::object();
        if (const auto outcome = state().find("outcome"))
            ending["outcome"] = Codec(scenario()).encode(outcomeIn(scenario(), *outcome));
        refresh(m_ending, std::move(ending), changes);
    }
    derive(old, changes);
}

void OldWar::move(Json& old, Json& changes, std::initializer_list<const char*> keys) {
    for (const char* const key : keys)
        if (const auto found = old.find(key); found != old.end()) {
            changes[key] = std::move(*found);
            old.erase(found);
        }
}

bool OldWar::touches(const Json& old, std::initializer_list<const char*> keys) {
    return std::ranges::any_of(keys, [&](const char* key) { return old.contains(key); });
}

void OldWar::refresh(Json& members, Json fresh, Json& changes) {
    Json own = changesBetween(members, fresh);
    changes.get_ref<Json::object_t&>().merge(own.get_ref<Json::object_t&>());
    members = std::move(fresh);
}

std::string OldWar::topic() const {
    const auto asked = state().find("topic");
    return asked ? asked->text() : std::string();
}

bool OldWar::ranOutOfTime() const {
    const auto outcome = state().find("outcome");
    return outcome && (*outcome)["ending"].text() == "last_turn";
}

int yearIn(const Scenario& scenario, const JsonCursor& date) {
    return std::max(1, date["year"].integer(-1'000'000, 1'000'000)
                           - scenario.calendar.firstYear.value_or(1) + 1);
}

Outcome outcomeIn(const Scenario& scenario, const JsonCursor& at) {
    const Codec codec(scenario);
    Outcome outcome;
    if (const auto winner = at.find("winner")) outcome.winner = codec.read<FactionId>(*winner);
    if (at["ending"].text() != "conquest") {
        outcome.ending = codec.read<Ending>(at["ending"]);
        return outcome;
    }
    outcome.reason = Say::tr("Both main shires have lost their last regions.");
    for (const FactionId side : scenario.factions.ids())
        if (outcome.winner && side != outcome.winner && scenario[side].isMain)
            outcome.reason = scenario.armies.empty()
                                 ? Say::tr("%1 has lost its last region.", scenario[side].name)
                                 : Say::tr("%1 has lost its last army.", scenario[side].name);
    return outcome;
}

} // namespace albilande::format_1
