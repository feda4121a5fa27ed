#include "core/scenario.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"

namespace albilande {

Manner mannerOf(const Scenario& scenario, std::string_view name) {
    if (const auto pronoun = named<Pronoun>(name)) return {*pronoun};
    const auto bare = [](std::string_view whole) {
        return whole.starts_with("the ") || whole.starts_with("The ") ? whole.substr(4) : whole;
    };
    const std::string_view sought = bare(name);
    for (const Faction& faction : scenario.factions)
        if (bare(faction.name) == sought) return faction.manner;
    for (const MapArmy& army : scenario.armies)
        if (bare(army.name) == sought) return mannerOfTroops(army.name);
    for (const Card& card : scenario.cards)
        if (card.company && bare(card.title) == sought) return {mannerOfTroops(card.title).pronoun};
    return {};
}

std::size_t ordinalOf(const Scenario& scenario, ArmyId army) {
    return static_cast<std::size_t>(
        std::ranges::count(scenario.armies | std::views::take(indexOf(army)),
                           scenario[army].faction, &MapArmy::faction));
}

std::vector<UnitCount> checkedList(const Scenario& scenario, ArmyId army,
                                   const std::vector<UnitCount>& units) {
    int total = 0;
    std::vector<UnitCount> list;
    for (const auto& [troop, count] : units) {
        if (count < 0) throw Error(Say::tr("an army cannot have fewer than no units of a type"));
        total += count;
        if (total > limits::kUnitsInAList) break;
        if (const auto same = std::ranges::find(list, troop, &UnitCount::troop); same != list.end())
            same->units += count;
        else if (count > 0)
            list.push_back({troop, count});
    }
    if (total < 1 || total > limits::kUnitsInAList)
        throw Error(Say::tr("%1 needs from 1 unit to the limit of %2", scenario[army].name,
                            limits::kUnitsInAList));
    return list;
}

void checkRevision(const Scenario& before, const Scenario& after) {
    const auto same = [](const auto& a, const auto& b, const auto& key) {
        return std::ranges::equal(a, b, {}, key, key);
    };
    const auto kept = [&](const auto& a, const auto& b) {
        return same(a, b | std::views::take(a.size()), [](const auto& entry) { return entry.id; });
    };
    if (!same(before.factions, after.factions,
              [](const Faction& each) { return std::tie(each.id, each.isMain); })
        || !same(before.places, after.places,
                 [](const Place& each) { return std::tie(each.id, each.home); })
        || !same(before.armies, after.armies,
                 [](const MapArmy& each) { return std::tie(each.id, each.faction); }))
        throw Error(Say::tr(
            "a running campaign keeps its factions, its places with their homes, and its armies"));
    if (!kept(before.troops, after.troops) || !kept(before.cards, after.cards)
        || !kept(before.terrainCards, after.terrainCards) || !kept(before.weathers, after.weathers))
        throw Error(Say::tr("a running campaign keeps every troop type and card that it has had"));
}

} // namespace albilande
