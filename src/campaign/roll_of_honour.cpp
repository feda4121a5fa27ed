#include "campaign/roll_of_honour.h"

namespace albilande {

namespace {

using Veterans = std::map<std::string, Veteran, std::less<>>;

/// Tells `meet` the id of each unit that was there, who it is, and whether it attacked.
void meetUnitsAt(const Campaign& campaign, int number, const auto& meet) {
    const auto then = campaign.atBattle(number);
    const Battle& battle = *then->book().find(number);
    for (const Army* army : battle.armies())
        for (const Contingent& contingent : army->contingents)
            for (const Unit& unit : contingent.units)
                if (unit.present())
                    meet(unit.id,
                         Veteran{nameOf(unit, campaign.now().book().names()), contingent.faction,
                                 unit.troop},
                         army == &battle.attacker);
}

/// The commanders, and the units of the armies that last.
Veterans servingNow(const War& war) {
    const Scenario& scenario = war.scenario();
    Veterans known;
    for (const FactionId faction : scenario.factions.ids()) {
        const Commander commander = war.commanderOf(faction, {});
        known[commander.id] = {commander.name, faction};
    }
    const ArmyLists forces = war.armyLists();
    for (const ArmyId army : scenario.armies.ids()) {
        const FactionId faction = scenario[army].faction;
        const Commander commander = war.commanderOf(faction, army);
        known[commander.id] = {commander.name, faction, {}, army};
        for (const ArmyLists::Member& unit : forces.armies[army].regiments)
            known[unit.id] = {unit.name, faction, unit.troop};
    }
    return known;
}

/// A mustered regiment is known by its id, and any other by its last battle.
void identify(const Campaign& campaign, const std::string& id, const Tour& last, Veterans& known) {
    if (const auto regiment = regimentWithId(campaign.scenario(), id)) {
        const Unit unit = unitOf(campaign.scenario(), *regiment);
        const auto* owner = std::get_if<FactionId>(&regiment->owner);
        known[id] = {nameOf(unit, campaign.now().book().names()),
                     owner ? *owner : sideIn(*last.battle, last.attacked), unit.troop};
        return;
    }
    meetUnitsAt(campaign, last.battle->number(),
                [&](const std::string& met, const Veteran& who, bool) { known.emplace(met, who); });
}

Veteran withService(Veteran veteran, std::vector<Tour> tours) {
    std::ranges::stable_sort(tours, {}, [](const Tour& tour) { return tour.battle->number(); });
    for (const Tour& tour : tours) {
        veteran.tally.count(*tour.battle->verdict, tour.attacked);
        veteran.honours += tour.isHonour() ? 1 : 0;
        veteran.timesLost += tour.wasLost ? 1 : 0;
    }
    veteran.tours = std::move(tours);
    return veteran;
}

} // namespace

RollOfHonour rollOfHonour(const Statistics& statistics) {
    const Campaign& campaign = statistics.campaign;
    ServiceRecords records =
        serviceRecordsOf(campaign.scenario(), campaign.annals(), campaign.present());
    Veterans known = servingNow(campaign.now());
    // Release 1.0 did not put with a result who was there.
    for (const BattleRecord* battle : statistics.battles | std::views::reverse)
        if (battle->fought->attackers.empty() && battle->fought->defenders.empty())
            meetUnitsAt(campaign, battle->number(),
                        [&](const std::string& id, const Veteran& who, bool attacked) {
                            known.emplace(id, who);
                            records[id].push_back({battle, attacked});
                        });
    RollOfHonour roll;
    for (auto& [id, tours] : records) {
        if (!known.contains(id)) identify(campaign, id, tours.back(), known);
        if (const auto who = known.find(id); who != known.end())
            (who->second.troop ? roll.regiments : roll.commanders)
                .push_back(withService(who->second, std::move(tours)));
    }
    for (std::vector<Veteran>* list : {&roll.regiments, &roll.commanders})
        std::ranges::stable_sort(*list, std::greater(), [](const Veteran& each) {
            return std::tuple(each.honours, -each.timesLost, each.tally.battles());
        });
    return roll;
}

} // namespace albilande
