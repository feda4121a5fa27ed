// The armies' lists and players, and the battles and raids that are made from them.

#include "battle/muster.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/point_to_point/road_family.h"

namespace albilande::roads {

namespace {

/// Every other unit, which keeps the army's mix.
Army halfOf(const Army& army, std::string commander) {
    Army half{.side = army.side,
              .leader = army.leader,
              .contingents = {{army.side, Service::Host}},
              .host = army.host,
              .commander = std::move(commander)};
    bool taken = false;
    for (const Contingent& contingent : army.contingents)
        for (const Unit& unit : contingent.units)
            if (unit.present() && !std::exchange(taken, !taken))
                half.contingents[0].units.push_back({unit.troop, unit.name});
    return half;
}

/// The same country, seen from the other side.
Battlefield reversed(Battlefield field) {
    for (Square& square : field.squares)
        square = {Battlefield::kSquares + 1 - square.position, square.card, (square.turns + 2) % 4};
    return field;
}

} // namespace

void RoadFamily::countTroops() {
    for (const ArmyId id : m_lists.ids()) {
        Force& army = m_theatre.armies[id];
        army = {army.side, army.place, army.losses};
        for (const auto& [troop, units] : m_lists[id]) {
            const Troop& type = (*m_scenario)[troop];
            if (type.cavalry)
                (type.cavalry == Cavalry::Light ? army.lightCavalry : army.heavyCavalry) += units;
            army.strength += units * type.strength;
        }
    }
}

Army RoadFamily::muster(ArmyId army) const {
    const Scenario& scenario = *m_scenario;
    const FactionId side = scenario[army].faction;
    const auto armies =
        static_cast<std::size_t>(std::ranges::count(scenario.armies, side, &Host::faction));
    Contingent contingent{side, Service::Host};
    for (const auto& [troop, units] : m_lists[army])
        for (std::size_t nth = 0; std::cmp_less(nth, units); ++nth)
            contingent.units.push_back(
                {troop, companyName(scenario[side],
                                    (nth * scenario.troops.size() + indexOf(troop)) * armies
                                        + ordinalOf(scenario, army))});
    return {.side = side,
            .leader = side,
            .contingents = {contingent},
            .toDraw = {side},
            .host = army,
            .commander = commander(army)};
}

void RoadFamily::openBattle(FactLog& log) {
    const Encounter& fight = *m_theatre.fight;
    const Date& date = m_theatre.date;
    m_book.open({{.number = fight.battle,
                  .place = fight.place,
                  .approach = {{fight.from, fight.place}},
                  .attacker = muster(fight.mover),
                  .defender = muster(fight.target),
                  .field = {m_scenario->calendar.seasonOf(date.season, std::max(1, date.seasons))},
                  .roles = Roles::ToChoose}},
                log);
}

/// A side's armies go to its players in turn.
std::string RoadFamily::commander(ArmyId army) const {
    const std::vector<std::string>& players = m_players[(*m_scenario)[army].faction];
    return players.empty() ? std::string() : players[ordinalOf(*m_scenario, army) % players.size()];
}

std::string RoadFamily::challenger(FactionId side) const {
    const Encounter& fight = *m_theatre.fight;
    const std::vector<std::string>& players = m_players[side];
    const std::string busy =
        commander(m_theatre.armies[fight.mover].side == side ? fight.mover : fight.target);
    for (std::size_t i = 0; i < players.size(); ++i)
        if (const std::string& player =
                players[(static_cast<std::size_t>(m_challenges[side]) + i) % players.size()];
            player != busy)
            return player;
    return {};
}

bool RoadFamily::mayRaid(FactionId side) const {
    if (m_theatre.topic != Topic::Result || m_theatre.outcome) return false;
    const Encounter& fight = *m_theatre.fight;
    return (m_theatre.armies[fight.mover].side == side ? fight.moverRaids : fight.targetRaids)
           < m_theatre.rules.raidsPerBattle;
}

Forces RoadFamily::forces() const {
    Forces forces{.players = m_players};
    for (const ArmyId army : m_lists.ids())
        forces.armies.push_back({m_lists[army], commander(army)});
    for (const FactionId side : m_players.ids())
        if (mayRaid(side)) forces.raiders.push_back({side, challenger(side)});
    return forces;
}

void RoadFamily::carryOut(const StartRaid& raid, FactLog& log) {
    if (m_theatre.topic != Topic::Result || m_theatre.outcome || isPreparing())
        throw Error(Say::tr("a raid can start only while a battle waits for its result"));
    if (!mayRaid(raid.side))
        throw Error(Say::tr("%1 has no raid left for this battle: raids_per_battle is %2",
                            (*m_scenario)[raid.side].name, m_theatre.rules.raidsPerBattle));
    Encounter& fight = *m_theatre.fight;
    const Battle& battle = m_book.waiting(fight.battle);
    const bool byAttacker = battle.attacker.side == raid.side;
    const std::string raider = challenger(raid.side);
    const Battle sideGame{
        .number = ++m_theatre.battlesCalled,
        .place = fight.place,
        .approach = battle.approach,
        .attacker = halfOf(byAttacker ? battle.attacker : battle.defender, raider),
        .defender =
            halfOf(byAttacker ? battle.defender : battle.attacker, challenger(enemyOf(raid.side))),
        .field = reversed(battle.field),
        .fit = Fit::Edited,
        .roles = Roles::Chosen,
        .raid = true};
    ++(m_theatre.armies[fight.mover].side == raid.side ? fight.moverRaids : fight.targetRaids);
    const std::vector<std::string>& players = m_players[raid.side];
    if (!raider.empty())
        m_challenges[raid.side] =
            static_cast<int>(std::ranges::find(players, raider) - players.begin()) + 1;
    m_book.open({sideGame}, log);
}

void RoadFamily::carryOut(const EditList& list, FactLog&) {
    m_lists[list.army] = checkedList(*m_scenario, list.army, list.units);
    countTroops();
}

void RoadFamily::carryOut(const NamePlayers& players, FactLog&) {
    m_players[players.side] = players.names;
    std::erase_if(m_players[players.side],
                  [](const std::string& name) { return trimmed(name).empty(); });
}

} // namespace albilande::roads
