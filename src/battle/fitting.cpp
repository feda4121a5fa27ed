#include "battle/fitting.h"

#include "battle/muster.h"
#include "battle/odds.h"

#include <cmath>
#include <map>

namespace albilande {
namespace {

/// A point of odds matters as much as this many points of the game's size.
constexpr double kOddsOverSize = 6;
constexpr int kScaleStep = 3;

/// The models that are not on the table yet.
class Box {
public:
    Box(const Scenario& scenario, const Collection& collection)
        : m_scenario(&scenario), m_left(collection.stock) {}

    /// The wanted type if there is one, else the most like it. A faction's own models go first.
    std::optional<TroopId> nearest(TroopId wanted, FactionId faction, FactionId side) {
        m_chosen = nullptr;
        if (m_left.empty()) return wanted;
        const Troop& model = (*m_scenario)[wanted];
        const auto unlikeness = [&](const Stock& stock) {
            const Troop& troop = (*m_scenario)[stock.troop];
            return std::tuple(stock.troop != wanted, troop.kind != model.kind,
                              std::abs(troop.strength - model.strength), stock.owner != faction,
                              !stock.owner);
        };
        for (Stock& stock : m_left)
            if (stock.units > 0 && (!stock.owner || stock.owner == faction || stock.owner == side)
                && (!m_chosen || unlikeness(stock) < unlikeness(*m_chosen)))
                m_chosen = &stock;
        return m_chosen ? std::optional(m_chosen->troop) : std::nullopt;
    }

    void takeNearest() {
        if (m_chosen) --m_chosen->units;
    }

private:
    const Scenario* m_scenario;
    std::vector<Stock> m_left;
    Stock* m_chosen = nullptr;
};

/// Fills an army unit by unit, so that at any size it has the mix of the army as rolled.
class Recruiter {
public:
    Recruiter(const Scenario& scenario, const Army& rolled, Army& fielded, int scale)
        : m_scenario(&scenario), m_army(&fielded) {
        for (std::size_t i = 0; i < rolled.contingents.size(); ++i) {
            std::map<TroopId, std::vector<Unit>> byTroop;
            for (const Unit& unit : rolled.contingents[i].units) {
                if (unit.present()) byTroop[unit.troop].push_back(unit);
                m_target += worthOf(scenario, rolled.contingents[i], unit) * scale / 100;
            }
            for (auto& [troop, units] : byTroop) m_groups.push_back({i, std::move(units)});
            std::erase_if(fielded.contingents[i].units,
                          [](const Unit& unit) { return unit.present(); });
        }
    }

    bool done() const { return m_groups.empty(); }
    double strength() const { return m_strength; }
    double fullness() const { return done() ? HUGE_VAL : m_strength / m_target; }

    void recruit(Box& box) {
        const auto group = std::ranges::min_element(m_groups, {}, [](const Group& each) {
            return (static_cast<double>(each.taken) + 0.5) / static_cast<double>(each.units.size());
        });
        Contingent& contingent = m_army->contingents[group->contingent];
        Unit unit = group->taken < group->units.size() ? group->units[group->taken]
                                                       : extraUnit(contingent, *group);
        const auto troop = box.nearest(unit.troop, contingent.faction, m_army->side);
        unit.troop = troop.value_or(unit.troop);
        const double worth = worthOf(*m_scenario, contingent, unit);
        if (!troop || (m_strength > 0 && m_strength + worth / 2 > m_target)) {
            m_groups.erase(group);
            return;
        }
        box.takeNearest();
        m_strength += worth;
        ++group->taken;
        contingent.units.insert(
            std::ranges::upper_bound(contingent.units, unit.troop, {}, &Unit::troop), unit);
    }

private:
    struct Group {
        std::size_t contingent;
        std::vector<Unit> units;
        std::size_t taken = 0;
    };

    Unit extraUnit(const Contingent& contingent, const Group& group) const {
        // Numbered past any that a card has kept away, so that no name comes twice.
        const TroopId troop = group.units.front().troop;
        const auto absent = std::ranges::count_if(contingent.units, [&](const Unit& unit) {
            return unit.troop == troop && !unit.present();
        });
        return newUnit(*m_scenario, contingent, troop,
                       static_cast<int>(group.taken) + static_cast<int>(absent));
    }

    const Scenario* m_scenario;
    Army* m_army;
    std::vector<Group> m_groups;
    double m_target = 0;
    double m_strength = 0;
};

struct Fielding {
    Battle battle;
    double strength = 0;
};

Fielding fieldAt(const Scenario& scenario, const Collection& collection, const Battle& rolled,
                 int scale) {
    Fielding fielding{rolled};
    Box box(scenario, collection);
    Recruiter attacker(scenario, rolled.attacker, fielding.battle.attacker, scale);
    Recruiter defender(scenario, rolled.defender, fielding.battle.defender, scale);
    // The emptier army picks next, so that neither strips the shared pool.
    while (!attacker.done() || !defender.done())
        (attacker.fullness() <= defender.fullness() ? attacker : defender).recruit(box);
    if (attacker.strength() > 0 && defender.strength() > 0)
        fielding.strength = attacker.strength() + defender.strength();
    return fielding;
}

} // namespace

void fitToCollection(const Scenario& scenario, const Collection& collection, Battle& battle) {
    battle.fit = Fit::AsRolled;
    if (collection == Collection()) return;
    const int odds = attackerPercent(scenario, battle);
    const double wanted = fieldAt(scenario, {}, battle, 100).strength * collection.scale / 100;
    std::optional<Battle> best;
    double least = HUGE_VAL;
    for (int scale = collection.scale; scale > 0 && wanted > 0; scale -= kScaleStep) {
        Fielding fielding = fieldAt(scenario, collection, battle, scale);
        const double cost =
            kOddsOverSize * std::abs(attackerPercent(scenario, fielding.battle) - odds)
            + 100 * std::abs(1 - fielding.strength / wanted);
        if (fielding.strength == 0 || cost >= least) continue;
        least = cost;
        best = std::move(fielding.battle);
    }
    battle.fit = best ? Fit::Fitted : Fit::TooFew;
    if (!best) return;
    battle.attacker.asRolled =
        std::exchange(battle.attacker.contingents, best->attacker.contingents);
    battle.defender.asRolled =
        std::exchange(battle.defender.contingents, best->defender.contingents);
}

void undoFitting(Battle& battle) {
    if (battle.fit == Fit::Fitted)
        for (Army* army : battle.armies()) army->contingents = std::exchange(army->asRolled, {});
    if (battle.fit != Fit::Edited) battle.fit = Fit::Pending;
}

} // namespace albilande
