#include "rules/area/order_of_battle.h"

#include "rules/area/attacks.h"

namespace albilande::area {
namespace {

Army armyOf(const War<PlaceSet>& war, PlaceId place, FactionId leader, FactionSet principals) {
    const Side side = war.shire(leader).side;
    Army army{war.mainShire(side), leader};
    for (const FactionId shire : war.order) {
        if (!principals.contains(shire)) continue;
        army.contingents.push_back({shire, Service::Full});
        if (war.rules.cardsPer == CardsPer::Shire) army.toDraw.push_back(shire);
    }
    if (war.rules.cardsPer == CardsPer::Side) army.toDraw.push_back(army.side);
    for (const FactionId shire : war.order) {
        if (principals.contains(shire) || war.shire(shire).side != side) continue;
        if (const auto service = helpFrom(war, shire, place))
            army.contingents.push_back({shire, *service});
    }
    return army;
}

} // namespace

Battle callToArms(const Scenario& scenario, const War<PlaceSet>& war, const Clash& clash) {
    const FactionId holder = war.holderOf(clash.place);
    FactionSet defenders;
    defenders.insert(holder);
    return {clash.battle,
            clash.place,
            approachTo(war, clash.first, clash.place),
            armyOf(war, clash.place, clash.first, clash.attackers),
            armyOf(war, clash.place, holder, defenders),
            {scenario.calendar.seasonOf(war.date.season, war.date.seasons)}};
}

} // namespace albilande::area
