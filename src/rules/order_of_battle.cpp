#include "rules/order_of_battle.h"

#include "core/spelling.h"
#include "rules/attribute_values.h"

namespace albilande {
namespace {

/// The leaders of sides first, and then the others as they joined.
std::vector<int> inOrderOfJoining(const Whole& now) {
    std::vector<int> all = now.chart->factions.list();
    std::ranges::stable_sort(all, {}, [&](int faction) {
        const FactionState& each = now.state.world.factions[faction];
        return std::pair(each.standing != Standing::Main, each.joined);
    });
    return all;
}

Contingent contingentOf(const Whole& now, int army) {
    Contingent contingent{static_cast<FactionId>(now.chart->factionOf[army]), Service::MapArmy};
    ThingNames thingNames(now.scenario(), now.state.world);
    for (const int unit : now.fitUnitsOf(army))
        contingent.units.push_back(
            {.troop = now.state.world.units[unit].troop,
             .name = thingNames.of(Kind::Unit, unit),
             .id = idOfThing(now.scenario(), now.state.world, Kind::Unit, unit)});
    std::ranges::stable_sort(contingent.units, {}, &Unit::troop);
    return contingent;
}

Army armyOf(const Whole& now, int leader, int side, const NarrowGroup& musterers,
            const WideGroup& mapArmies) {
    Army army{static_cast<FactionId>(side), static_cast<FactionId>(leader)};
    for (const int mapArmy : mapArmies) {
        army.contingents.push_back(contingentOf(now, mapArmy));
        (army.mapArmy ? army.contingents.back().army : army.mapArmy) = static_cast<ArmyId>(mapArmy);
    }
    if (musterers.empty()) return army;
    const std::vector<int> order = inOrderOfJoining(now);
    for (const int faction : order)
        if (musterers.contains(faction))
            army.contingents.push_back({static_cast<FactionId>(faction), Service::Full});
    for (const int faction : order)
        if (const FactionState& each = now.state.world.factions[faction];
            !musterers.contains(faction) && each.side == side)
            army.contingents.push_back(
                {static_cast<FactionId>(faction),
                 each.standing == Standing::Vassal ? Service::Vassal : Service::Ally});
    return army;
}

/// Null if the faction is on neither side.
Army* armyFor(const Whole& now, int faction, Battle& battle) {
    for (Army* army : battle.armies())
        if (faction != kNone
            && (thingOf(army->leader) == faction || thingOf(army->side) == now.partyOf(faction)))
            return army;
    return nullptr;
}

void sendTroops(const Whole& now, int sender, Army& army) {
    const auto faction = static_cast<FactionId>(sender);
    if (std::ranges::count(army.contingents, faction, &Contingent::faction) > 0) return;
    const FactionState& own = now.state.world.factions[sender];
    const auto later = std::ranges::find_if(army.contingents, [&](const Contingent& each) {
        return each.card
               || ((each.service == Service::Ally || each.service == Service::Vassal)
                   && own.joined > 0
                   && now.state.world.factions[thingOf(each.faction)].joined > own.joined);
    });
    army.contingents.insert(
        later, {faction, own.standing == Standing::Out ? Service::Resistance : Service::Ally});
}

void allowRerolls(FactionId faction, int lines, Army& army) {
    auto own = std::ranges::find(army.contingents, faction, &Contingent::faction);
    if (own == army.contingents.end()) own = army.contingents.begin();
    if (own != army.contingents.end() && lines > 0)
        own->rerolls = limits::bounded(std::int64_t{own->rerolls.value_or(0)} + lines);
}

} // namespace

Battle callToArms(const Whole& now, const Clash& clash, Approach approach) {
    const Date date = dateOf(now);
    const bool byArmy = clash.defendingArmy != kNone;
    return {.number = clash.number,
            .place = idOf<PlaceId>(clash.field),
            .approach = std::move(approach),
            .attacker = armyOf(now, clash.attacker, clash.attackingSide, clash.musterers,
                               attackingArmiesOf(now, clash)),
            .defender = armyOf(now, clash.defender, clash.defendingSide,
                               NarrowGroup::of(byArmy ? kNone : clash.defender),
                               WideGroup::of(clash.defendingArmy)),
            .field = {now.scenario().calendar.seasonOf(date.period, date.periods)},
            .year = yearOfTheWar(now)};
}

void carryOut(const Whole& now, const TableOrder& order, Battle& battle) {
    using enum rulebook::Do;
    if (order.what == SetMission) {
        battle.mission = lowered(order.text);
        battle.missionBy = MissionBy::Rules;
    }
    if (order.what == Brief) battle.briefs.push_back(order.text);
    Army* army = armyFor(now, order.what == SendTroops ? order.number : order.faction, battle);
    if (!army) return;
    const auto faction = static_cast<FactionId>(order.faction);
    switch (order.what) {
    case DrawCard: army->toDraw.push_back(faction); break;
    case FieldMore:
        army->moreUnits = limits::bounded(std::int64_t{army->moreUnits.value_or(0)} + order.number);
        break;
    case FieldPoints: army->points = order.number; break;
    case MayReroll: allowRerolls(faction, order.number, *army); break;
    case SendTroops: sendTroops(now, order.faction, *army); break;
    case LeadAttack:
        if (army != &battle.attacker) std::swap(battle.attacker, battle.defender);
        battle.roles = Roles::Chosen;
        break;
    default: break;
    }
}

} // namespace albilande
