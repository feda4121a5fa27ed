// What a point-to-point campaign shows of itself.

#include "core/codec.h"
#include "rules/point_to_point/encounter.h"
#include "rules/point_to_point/road_family.h"

namespace albilande::roads {

int RoadFamily::lastTurn() const {
    return limits::kTurns;
}

Board RoadFamily::board() const {
    Board board;
    for (const Force& army : m_theatre.armies)
        board.markers.push_back(
            {army.side, army.place, army.losses, m_theatre.rules.lossesToRemove});
    if (m_theatre.outcome) return board;
    board.run = Run{m_theatre.side, m_theatre.rules.moveOn, m_theatre.moves};
    if (const auto& fight = m_theatre.fight; fight && !fight->loser)
        board.attacks.push_back(
            {m_theatre.armies[fight->mover].side, {{fight->from, fight->place}}});
    return board;
}

std::vector<FactionStanding> RoadFamily::standings() const {
    std::vector<FactionStanding> rows;
    for (const FactionId side : m_players.ids())
        rows.push_back(
            {side, Standing::Main, side, 0, m_theatre.armiesOf(side), m_theatre.points[side]});
    return rows;
}

std::vector<Score> RoadFamily::scores() const {
    return scoresOf(m_theatre);
}

std::vector<Stake> RoadFamily::stakesIn(const Battle& battle) const {
    using enum Stake::Kind;
    if (battle.raid) return {{Point}};
    const Encounter& fight = *m_theatre.fight;
    std::vector<Stake> stakes;
    for (const ArmyId id : {fight.mover, fight.target}) {
        const Force& army = m_theatre.armies[id];
        const bool doomed = army.losses + 1 >= m_theatre.rules.lossesToRemove;
        stakes.push_back({doomed ? Removal : Loss, army.side, id});
        if (doomed && m_theatre.armiesOf(army.side) == 1) stakes.push_back({LosesWar, army.side});
    }
    return stakes;
}

std::optional<Obstacle> RoadFamily::obstacleTo(PlaceId place) const {
    const auto own = m_theatre.armyAt(place, m_theatre.actor());
    if (std::ranges::any_of(options(), [&](const Option& option) {
            return option.approach && option.approach->target() == place;
        }))
        return std::nullopt;
    if (m_theatre.topic == Topic::Army) return own ? Obstacle::HemmedIn : Obstacle::NoArmy;
    if (m_theatre.topic == Topic::Destination)
        return own ? Obstacle::FriendThere : Obstacle::NoRoad;
    if (m_theatre.topic == Topic::Refuge) return own ? Obstacle::FriendThere : Obstacle::NoRetreat;
    return std::nullopt;
}

void RoadFamily::describe(Json& status) const {
    const Codec codec(*m_scenario);
    for (const ArmyId id : m_theatre.armies.ids())
        status["armies"][(*m_scenario)[id].id] = {
            {"place", codec.encode(m_theatre.armies[id].place)},
            {"losses", m_theatre.armies[id].losses}};
    for (const FactionId side : m_players.ids())
        status["points"][(*m_scenario)[side].id] = m_theatre.points[side];
}

} // namespace albilande::roads
