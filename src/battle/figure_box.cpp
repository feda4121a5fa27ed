#include "battle/figure_box.h"

namespace albilande {

TroopKind FigureBox::kindOf(const Stock& stock) const {
    return stock.troop ? (*m_scenario)[*stock.troop].kind : stock.kind.value_or(TroopKind::Foot);
}

bool FigureBox::take(Unit& unit, FactionId faction, FactionId side, Likeness likeness) {
    if (m_left.empty()) return true;
    const TroopKind kind = (*m_scenario)[unit.troop].kind;
    const auto isOnFoot = [](TroopKind each) {
        return each == TroopKind::Foot || each == TroopKind::Shot;
    };
    // A faction's own figures go first, and then those of which there are most to spare.
    const auto unlikeness = [&](const Stock& stock) {
        return std::tuple(stock.troop != unit.troop, kindOf(stock) != kind,
                          isOnFoot(kindOf(stock)) != isOnFoot(kind), stock.troop.has_value(),
                          stock.owner != faction, !stock.owner, -stock.units);
    };
    Stock* chosen = nullptr;
    for (Stock& stock : m_left)
        if (stock.units > 0 && (!stock.owner || stock.owner == faction || stock.owner == side)
            && (likeness == Likeness::Any || kindOf(stock) == kind)
            && (!chosen || unlikeness(stock) < unlikeness(*chosen)))
            chosen = &stock;
    if (!chosen) return false;
    --chosen->units;
    if (chosen->troop ? chosen->troop != unit.troop : kindOf(*chosen) != kind)
        unit.standIn = StandIn{kindOf(*chosen), chosen->troop};
    return true;
}

} // namespace albilande
