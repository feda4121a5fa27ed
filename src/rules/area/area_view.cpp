#include "core/codec.h"
#include "rules/area/area_family.h"
#include "rules/area/turn.h"

// What an area campaign shows of itself.
namespace albilande::area {

Board AreaFamily::board() const {
    const Scenario& scenario = *m_scenario;
    Board board;
    board.holdings.resize(scenario.places.size());
    for (const FactionId shire : scenario.factions.ids())
        for (const PlaceId place : m_war.held(shire))
            board.holdings[place] = {shire, m_war.neutrals.contains(shire),
                                     scenario[place].home != shire};
    for (const Clash& clash : m_war.clashes)
        if (clash.progress != Progress::Settled && !m_war.outcome)
            for (const FactionId shire : clash.attackers)
                board.attacks.push_back({shire, approachTo(m_war, shire, clash.place)});
    return board;
}

std::vector<FactionStanding> AreaFamily::standings() const {
    std::vector<FactionStanding> rows;
    const auto add = [&](FactionId id, std::optional<FactionId> side) {
        const Shire& shire = m_war.shire(id);
        rows.push_back({id, shire.standing, side, shire.since, m_war.held(id).size()});
    };
    for (const Side side : {Side{0}, Side{1}})
        for (const FactionId id : m_war.order)
            if (m_war.shire(id).side == side && m_war.shire(id).standing != Standing::Out)
                add(id, m_war.mainShire(side));
    for (const Standing standing : {Standing::Neutral, Standing::Out})
        for (const FactionId id : m_scenario->factions.ids())
            if (m_war.shire(id).standing == standing) add(id, std::nullopt);
    return rows;
}

std::vector<Score> AreaFamily::scores() const {
    return scoresOf(m_war);
}

std::vector<Stake> AreaFamily::stakesIn(const Battle& battle) const {
    using enum Stake::Kind;
    const FactionId holder = m_war.holderOf(battle.place);
    War<PlaceSet> lost = m_war;
    Clash clash{battle.place, battle.attacker.leader};
    NoFacts unheard;
    capture(lost, clash, unheard);

    std::vector<Stake> stakes{{Captures, lost.holderOf(battle.place)}};
    if (m_war.shire(holder).standing == Standing::Main && lost.held(holder).empty())
        stakes.push_back({LosesWar, holder});
    else if (const auto fallen = nextToFall(lost))
        stakes.push_back({Falls, *fallen});
    if (m_war.stage == Stage::Attacks && m_war.rules.joinsPerTurn > 0)
        for (const FactionId neutral : m_war.neutrals)
            if (m_war.map->border[neutral].contains(battle.place))
                stakes.push_back({Watches, neutral});
    return stakes;
}

std::optional<Obstacle> AreaFamily::obstacleTo(PlaceId place) const {
    if (m_war.topic != Topic::Target || targetsOf(m_war, m_war.actor).contains(place))
        return std::nullopt;
    const FactionId holder = m_war.holderOf(place);
    if (holder == m_war.actor) return Obstacle::OwnPlace;
    if (m_war.neutrals.contains(holder)) return Obstacle::Neutral;
    if (m_war.shire(holder).side == m_war.shire(m_war.actor).side) return Obstacle::FriendHolds;
    return Obstacle::OutOfReach;
}

void AreaFamily::describe(Json& status) const {
    const Scenario& scenario = *m_scenario;
    for (const FactionStanding& row : standings()) {
        const std::string& id = scenario[row.faction].id;
        status["factions"][id] = {{"standing", nameOf(row.standing)},
                                  {"side", Codec(scenario).encode(row.side)}};
        for (const PlaceId place : m_war.held(row.faction))
            status["holders"][scenario[place].id] = id;
    }
}

} // namespace albilande::area
