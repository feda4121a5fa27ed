#include "battle/muster.h"

#include "core/say.h"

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

/// The line that fell farthest below its average, of those not yet rolled again.
const MusterLine* worstRolled(const MusterList& list, const std::vector<Levy>& levies) {
    const MusterLine* worst = nullptr;
    double most = 0;
    for (const Levy& levy : levies) {
        const auto line = std::ranges::find(list, levy.troop, &MusterLine::troop);
        if (line == list.end() || !levy.roll || levy.rerolled) continue;
        if (const double shortfall = line->units.mean() - levy.units; shortfall > most) {
            most = shortfall;
            worst = &*line;
        }
    }
    return worst;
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
    if (contingent.card || contingent.service == Service::Host
        || contingent.service == Service::Reinforcement)
        return nullptr;
    const Muster& muster = scenario[contingent.faction].muster;
    const MusterList& list = contingent.service == Service::Full ? muster.full : muster.contingent;
    if (contingent.levies.size() < list.size()) return &list[contingent.levies.size()];
    return contingent.rerolls > 0 ? worstRolled(list, contingent.levies) : nullptr;
}

Roll rollFor(const MusterLine& line) {
    Roll roll{line.units.dice};
    if (line.units.bonus != 0)
        roll.modifiers.push_back({line.units.bonus, Say::tr("the troop list")});
    return roll;
}

void levy(const Scenario& scenario, Contingent& contingent, const Faces& faces) {
    const MusterLine& line = *nextLine(scenario, contingent);
    const Rolled roll{rollFor(line), faces};
    Levy rolled{line.troop, std::max(0, roll.total()),
                faces.empty() ? std::nullopt : std::optional(roll)};
    const auto earlier = std::ranges::find(contingent.levies, line.troop, &Levy::troop);
    if (earlier == contingent.levies.end() || !(contingent.rerolls > 0)) {
        contingent.levies.push_back(rolled);
    } else {
        rolled.rerolled = true;
        *earlier = rolled;
        --*contingent.rerolls;
        std::erase_if(contingent.units, [&](const Unit& unit) { return unit.troop == line.troop; });
    }
    for (int nth = 0; nth < rolled.units; ++nth)
        contingent.units.insert(
            std::ranges::upper_bound(contingent.units, line.troop, {}, &Unit::troop),
            newUnit(scenario, contingent, line.troop, nth));
}

Contingent contingentFrom(const Scenario& scenario, CardId card, const Company& company,
                          FactionId side, Service service) {
    Contingent contingent{side, service, card};
    for (int nth = 0; nth < company.units; ++nth)
        contingent.units.push_back(newUnit(scenario, contingent, company.troop, nth));
    return contingent;
}

} // namespace albilande
