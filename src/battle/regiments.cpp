#include "battle/regiments.h"

#include "core/lookup.h"

#include <set>

namespace albilande {
namespace {

/// Gives each of a faction's companies its own number: first the first of every type, and so on.
std::size_t serialOf(const Faction& faction, TroopId troop, int nth) {
    std::set<TroopId> types;
    for (const MusterList* list : {&faction.muster.full, &faction.muster.contingent})
        for (const MusterLine& line : *list) types.insert(line.troop);
    const auto position = std::distance(types.begin(), types.insert(troop).first);
    return static_cast<std::size_t>(nth * std::ssize(types) + position);
}

/// From an id that is OWNER-TROOP-NUMBER.
template <Identifier Owner>
std::optional<Regiment> regimentOfAny(const Scenario& scenario, std::string_view id) {
    const std::size_t dash = std::min(id.rfind('-'), id.size());
    const int number = parseInteger(id.substr(std::min(dash + 1, id.size()))).value_or(0);
    if (number < 1 || number > limits::kUnitsOnTheTable) return std::nullopt;
    const std::string_view stem = id.substr(0, dash);
    for (const Owner owner : scenario.all<Owner>().ids())
        if (const std::string& prefix = scenario[owner].id;
            stem.size() > prefix.size() && stem.starts_with(prefix) && stem[prefix.size()] == '-')
            if (const auto troop = findId<TroopId>(scenario, stem.substr(prefix.size() + 1)))
                return Regiment{owner, *troop, number - 1};
    return std::nullopt;
}

} // namespace

std::string companyName(const Faction& faction, TroopKind kind, std::size_t serial) {
    const auto& [first, forAny, forKind] = faction.companyNames;
    const std::vector<std::string>& second = forKind.contains(kind) ? forKind.at(kind) : forAny;
    if (first.empty() || second.empty()) return "No. " + std::to_string(serial + 1);
    // Each lap of the first list shifts the second by one, so no pair comes twice until all have.
    const std::size_t position = serial % first.size();
    const std::size_t lap = serial / first.size();
    const std::string name = first[position] + ' ' + second[(position + lap) % second.size()];
    const std::size_t repeat = lap / second.size();
    return repeat == 0 ? name : name + ' ' + std::to_string(repeat + 1);
}

Unit unitOf(const Scenario& scenario, const Regiment& regiment) {
    const auto& [owner, troop, nth] = regiment;
    const std::string number = std::to_string(nth + 1);
    const std::string ending = '-' + scenario[troop].id + '-' + number;
    if (std::holds_alternative<CardId>(owner)) {
        const Card& card = scenario[std::get<CardId>(owner)];
        std::string name = card.unitName;
        if (name.empty()) name = card.company ? card.title : scenario[troop].name;
        return {
            .troop = troop, .name = nth > 0 ? name + ' ' + number : name, .id = card.id + ending};
    }
    const Faction& faction = scenario[std::get<FactionId>(owner)];
    return {.troop = troop,
            .name = companyName(faction, scenario[troop].kind, serialOf(faction, troop, nth)),
            .id = faction.id + ending};
}

Unit regimentOf(const Scenario& scenario, const Contingent& contingent, TroopId troop, int nth) {
    return contingent.card ? unitOf(scenario, {*contingent.card, troop, nth})
                           : unitOf(scenario, {contingent.faction, troop, nth});
}

Unit nextRegiment(const Scenario& scenario, const Battle& battle, const Contingent& contingent,
                  TroopId troop) {
    std::set<std::string_view> taken;
    for (const Rest& rest : battle.away) taken.insert(rest.unit);
    for (const Army* army : battle.armies())
        for (const Contingent& each : army->contingents)
            for (const Unit& unit : each.units)
                if (unit.troop == troop) taken.insert(unit.id);
    for (int nth = 0;; ++nth)
        if (Unit unit = regimentOf(scenario, contingent, troop, nth); !taken.contains(unit.id))
            return unit;
}

std::optional<Regiment> regimentWithId(const Scenario& scenario, std::string_view id) {
    std::optional<Regiment> found = regimentOfAny<FactionId>(scenario, id);
    if (!found) found = regimentOfAny<CardId>(scenario, id);
    return found && unitOf(scenario, *found).id == id ? found : std::nullopt;
}

void callTheRoll(const Scenario& scenario, Battle& battle) {
    for (Army* army : battle.armies())
        for (Contingent& contingent : army->contingents)
            for (Unit& unit : contingent.units) {
                const auto rest = std::ranges::find(battle.away, unit.id, &Rest::unit);
                if (rest == battle.away.end() || unit.condition) continue;
                if (rest->replaced && !contingent.card)
                    unit = nextRegiment(scenario, battle, contingent, unit.troop);
                else if (!rest->replaced && army->unitsPresent() > 1)
                    unit.condition = Condition::Absent;
            }
}

const std::string& nameOf(const Unit& unit, const GivenNames& names) {
    const auto given = names.find(unit.id);
    return given == names.end() ? unit.name : given->second;
}

void applyNames(const GivenNames& names, Battle& battle) {
    if (names.empty()) return;
    for (Army* army : battle.armies())
        for (std::vector<Contingent>* list : {&army->contingents, &army->asRolled})
            for (Contingent& contingent : *list)
                for (Unit& unit : contingent.units) unit.name = nameOf(unit, names);
}

} // namespace albilande
