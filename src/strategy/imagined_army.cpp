#include "strategy/imagined_army.h"

#include "battle/effects.h"
#include "battle/odds.h"
#include "core/die_faces.h"

namespace albilande {
namespace {

int unitsFrom(const DiceExpression& line, QuickDice& dice) {
    int units = line.bonus;
    for (int die = 0; die < line.dice.count; ++die) units += rollDie(dice, line.dice.sides);
    return std::max(0, units);
}

} // namespace

ImaginedArmy::ImaginedArmy(const Scenario& scenario)
    : m_scenario(&scenario), m_counts(scenario.troops.size()) {}

void ImaginedArmy::raise(FactionId side) {
    m_side = side;
    m_bodies.clear();
    edge = draws = moreUnits = 0;
    points.reset();
}

void ImaginedArmy::add(TroopId troop, int units, double morale, int lasting) {
    m_bodies.push_back(
        {troop, std::nullopt, units, lasting, (*m_scenario)[troop].strength * morale, 0, units});
}

void ImaginedArmy::add(const Contingent& contingent, const Unit& unit, int lasting) {
    if (!unit.present()) return;
    add(unit.troop, 1, moraleOf(contingent.service), lasting);
    Body& body = m_bodies.back();
    if (contingent.service == Service::Hired) body.company = contingent.card;
    if (lasting == kNone) body.first = regimentWithId(*m_scenario, unit.id);
    if (!unit.condition) return;
    body.units = 0;
    body.touched = worthOf(*m_scenario, contingent, unit);
}

void ImaginedArmy::muster(FactionId faction, std::span<const MusterLine> list, double morale,
                          int rerolls, QuickDice& dice) {
    const std::size_t first = m_bodies.size();
    for (const MusterLine& line : list) {
        add(line.troop, unitsFrom(line.units, dice), morale);
        m_bodies.back().first = {faction, line.troop};
    }
    if (rerolls <= 0) return;
    std::vector<std::pair<double, std::size_t>> poor;
    for (std::size_t line = 0; line < list.size(); ++line)
        if (const double over = m_bodies[first + line].units - list[line].units.mean(); over < 0)
            poor.emplace_back(over, line);
    std::ranges::sort(poor);
    for (const auto& [over, line] : poor | std::views::take(rerolls))
        m_bodies[first + line].units = m_bodies[first + line].present =
            unitsFrom(list[line].units, dice);
}

void ImaginedArmy::enlist(CardId company) {
    const auto [troop, units] = *(*m_scenario)[company].company;
    add(troop, units);
    m_bodies.back().company = company;
    m_bodies.back().first = {company, troop};
}

void ImaginedArmy::callTheRoll(const ImaginedRests& rests, int turn) {
    if (rests.empty()) return;
    int left = unitsPresent();
    for (Body& body : m_bodies)
        for (int nth = 0, all = body.first ? body.units : 0; nth < all && left > 1; ++nth)
            if (rests.isAway({body.first->owner, body.troop, nth}, turn)) {
                body.away |= std::uint64_t{1} << std::min(nth, 63);
                --body.units;
                --body.present;
                --left;
            }
}

void ImaginedArmy::loseRegiments(int percent, ImaginedRests& rests, int turn, int turnsOut,
                                 QuickDice& dice) const {
    for (const Body& body : m_bodies)
        for (int nth = 0, left = body.first ? body.present : 0; left > 0; ++nth) {
            if (nth < 64 && (body.away >> nth & 1U) != 0) continue;
            --left;
            if (dice.below(100) < percent)
                rests.rest({body.first->owner, body.troop, body.first->nth + nth}, turn + turnsOut,
                           turn);
        }
}

void ImaginedArmy::sendOff(CardId company) {
    std::erase_if(m_bodies, [&](const Body& body) { return body.company == company; });
}

void ImaginedArmy::suffer(const Effect& effect) {
    if (effect.kind == EffectKind::Add)
        add(*effect.troop, effect.count);
    else
        for (int touched = 0; touched < effect.count && touchUnit(effect);) ++touched;
}

void ImaginedArmy::adjust() {
    if ((!points && moreUnits == 0) || m_scenario->troops.empty()) return;
    const Effect keepAway{EffectKind::Remove};
    while (points && strength() < *points && unitsPresent() < limits::kUnitsInAList) addUnit();
    while (points && strength() > *points)
        if (!touchUnit(keepAway)) break;
    for (int added = 0; added < std::min(moreUnits, limits::kUnitsInAList); ++added) addUnit();
    suffer({.kind = EffectKind::Remove, .count = -moreUnits});
}

double ImaginedArmy::strength() const {
    double strength = edge;
    for (const Body& body : m_bodies) strength += body.units * body.worth + body.touched;
    return std::max(1.0, strength);
}

int ImaginedArmy::unitsPresent() const {
    int count = 0;
    for (const Body& body : m_bodies) count += body.present;
    return count;
}

ImaginedArmy::Body* ImaginedArmy::commonest(const Effect& effect) {
    Body* chosen = nullptr;
    int most = 0;
    for (Body& body : m_bodies) {
        if ((effect.troop && effect.troop != body.troop)
            || (effect.troopKind && effect.troopKind != (*m_scenario)[body.troop].kind))
            continue;
        if (const int count = m_counts[body.troop] += body.units; count > most) {
            most = count;
            chosen = &body;
        }
    }
    for (const Body& body : m_bodies) m_counts[body.troop] = 0;
    return chosen;
}

void ImaginedArmy::addUnit() {
    const Body* like = commonest({});
    add(like ? like->troop : TroopId{}, 1);
}

bool ImaginedArmy::touchUnit(const Effect& effect) {
    const bool removes = effect.kind == EffectKind::Remove;
    Body* body = removes && unitsPresent() == 1 ? nullptr : commonest(effect);
    if (!body) return false;
    --body->units;
    body->present -= removes ? 1 : 0;
    body->touched += body->worth * shareOfWorth(conditionFrom(effect.kind));
    return true;
}

} // namespace albilande
