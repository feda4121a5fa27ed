#include "battle/muster.h"

#include "battle/regiments.h"
#include "core/say.h"

namespace albilande {
namespace {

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

const MusterLine* nextLine(const Scenario& scenario, const Contingent& contingent) {
    if (contingent.card || contingent.service == Service::MapArmy
        || contingent.service == Service::Reinforcement)
        return nullptr;
    const Muster& muster = scenario[contingent.faction].muster;
    const MusterList& list = contingent.service == Service::Full ? muster.full : muster.contingent;
    if (contingent.levies.size() < list.size()) return &list[contingent.levies.size()];
    return contingent.rerolls > 0 ? worstRolled(list, contingent.levies) : nullptr;
}

bool isMustered(const Scenario& scenario, const Army& army) {
    return std::ranges::none_of(army.contingents, [&](const Contingent& contingent) {
        return nextLine(scenario, contingent) != nullptr;
    });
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
            regimentOf(scenario, contingent, line.troop, nth));
}

void addCompany(const Scenario& scenario, CardId card, const Company& company, Service service,
                Army& army, const Battle& battle) {
    Contingent& contingent = army.contingents.emplace_back(Contingent{army.side, service, card});
    // A hired company is the same one in every battle, even while it is away.
    for (int nth = 0; nth < company.units; ++nth)
        contingent.units.push_back(service == Service::Hired
                                       ? regimentOf(scenario, contingent, company.troop, nth)
                                       : nextRegiment(scenario, battle, contingent, company.troop));
}

} // namespace albilande
