#include "battle/muster.h"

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

} // namespace

std::string companyName(const Faction& faction, std::size_t serial) {
    const auto& [first, second] = faction.companyNames;
    if (first.empty() || second.empty()) return "No. " + std::to_string(serial + 1);
    // Each lap of the first list shifts the second by one, so no pair comes twice until all have.
    const std::size_t position = serial % first.size();
    const std::size_t lap = serial / first.size();
    const std::string name = first[position] + ' ' + second[(position + lap) % second.size()];
    const std::size_t repeat = lap / second.size();
    return repeat == 0 ? name : name + ' ' + std::to_string(repeat + 1);
}

Unit newUnit(const Scenario& scenario, const Contingent& contingent, TroopId troop, int nth) {
    const Faction& faction = scenario[contingent.faction];
    if (!contingent.card) return {troop, companyName(faction, serialOf(faction, troop, nth))};
    return {troop,
            scenario[*contingent.card].title + (nth > 0 ? ' ' + std::to_string(nth + 1) : "")};
}

const MusterLine* nextLine(const Scenario& scenario, const Contingent& contingent) {
    if (contingent.card || contingent.service == Service::Host) return nullptr;
    const Muster& muster = scenario[contingent.faction].muster;
    const MusterList& list = contingent.service == Service::Full ? muster.full : muster.contingent;
    return contingent.levies.size() < list.size() ? &list[contingent.levies.size()] : nullptr;
}

Roll rollFor(const MusterLine& line) {
    Roll roll{line.units.dice};
    if (line.units.bonus != 0) roll.modifiers.push_back({line.units.bonus, Reason::TroopList});
    return roll;
}

void levy(const Scenario& scenario, Contingent& contingent, const Faces& faces) {
    const MusterLine& line = *nextLine(scenario, contingent);
    const Rolled roll{rollFor(line), faces};
    const int units = std::max(0, roll.total());
    contingent.levies.push_back(
        {line.troop, units, faces.empty() ? std::nullopt : std::optional(roll)});
    for (int nth = 0; nth < units; ++nth)
        contingent.units.push_back(newUnit(scenario, contingent, line.troop, nth));
}

Contingent contingentFrom(const Scenario& scenario, CardId card, const Company& company,
                          FactionId side, Service service) {
    Contingent contingent{side, service, card};
    for (int nth = 0; nth < company.units; ++nth)
        contingent.units.push_back(newUnit(scenario, contingent, company.troop, nth));
    return contingent;
}

} // namespace albilande
