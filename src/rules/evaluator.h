#pragma once

#include "rules/by_case.h"
#include "rules/properties.h"

#include <climits>
#include <cmath>

namespace albilande {

/// Works out a rulebook's expressions. It changes nothing but the `it` slots.
template <class G>
class Evaluator {
public:
    using Id = rulebook::ExpressionId;

    explicit Evaluator(const Situation<G>& now)
        : m_now(now), m_parts(now.book().expressions.data()) {}

    Kind kindOf(Id id) const { return m_parts[id].kind; }
    bool holds(Id id) const { return id == rulebook::kAbsent || number(id) != 0; }

    int number(Id id) const {
        const Part& part = m_parts[id];
        if (part.op == Op::Constant) return part.n;
        return dispatch<Op::Constant, Op::NoneIn, Numbers>(part.op, part);
    }

    /// The commonest sorts are spared a dispatch.
    G group(Id id) const {
        const Part& part = m_parts[id];
        if (part.op == Op::GroupVariable) return m_now.variables[part.n];
        if (part.op == Op::It) return G::of(m_now.its[part.n]);
        if (part.op == Op::PropertyOf)
            return dispatch<Property::Side, Property::OldWinner, Properties>(
                static_cast<Property>(part.n), part);
        if (part.op == Op::Marked)
            return dispatch<Mark::Main, Mark::Latest, Marks>(static_cast<Mark>(part.n), part);
        return dispatch<Op::None, Op::SidewaysRetreats, Groups>(part.op, part);
    }

    /// Where one thing is needed.
    int one(Id id) const { return id == rulebook::kAbsent ? kNone : group(id).first(); }

    /// Of factions, of armies, or of places for their holders.
    G factions(Id id) const {
        if (kindOf(id) == Kind::Faction) return group(id);
        return propertyOf(m_now, kindOf(id) == Kind::Army ? Property::Faction : Property::Holder,
                          group(id));
    }

    /// The faction of the first of some armies.
    int factionOfFirst(Id armies) const {
        const int army = one(armies);
        return army == kNone ? kNone : m_now.chart->factionOf[army];
    }

    int scoreOf(int faction, Id formula) const {
        m_now.its[m_now.book().scoreIt] = faction;
        return number(formula);
    }

    /// The first of the `retreats` that an expression is made from, with the way to each end.
    std::optional<Retreats<G>> retreatsIn(Id id) const {
        const Part& part = m_parts[id];
        if (part.op == Op::Retreats || part.op == Op::SidewaysRetreats) return searchRetreats(part);
        if (part.op != Op::Among && part.op != Op::Except && part.op != Op::Where) return {};
        if (auto found = retreatsIn(part.a); found || part.op != Op::Among) return found;
        return retreatsIn(part.b);
    }

private:
    using Part = rulebook::Expression;
    using Op = rulebook::Op;
    using Property = rulebook::Property;
    using Mark = rulebook::Mark;

    /// `where` within `where` could otherwise take hours over a single step.
    static constexpr int kMostTries = 20'000'000;

    struct Numbers {
        static int of(auto op, const Evaluator& value, const Part& part) {
            return value.numberOf(op, part);
        }
    };
    struct Groups {
        static G of(auto op, const Evaluator& value, const Part& part) {
            return value.groupOf(op, part);
        }
    };
    struct Marks {
        static G of(auto mark, const Evaluator& value, const Part&) {
            return thoseMarked(value.m_now, mark);
        }
    };
    struct Properties {
        static G of(auto property, const Evaluator& value, const Part& part) {
            return propertyOf(value.m_now, property, value.group(part.a));
        }
    };

    /// Small groups are for imagined wars, where speed is worth the code.
    template <auto First, auto Last, class Switch>
    auto dispatch(decltype(First) which, const Part& part) const {
        return byCase<G::kIsSmall, Switch, First, Last>(which, *this, part);
    }

    int numberOf(auto op, const Part& part) const {
        const State& state = m_now.state;
        const auto wide = [this](Id id) { return std::int64_t{number(id)}; };
        switch (op) {
        case Op::Option: return state.rules->numbers[part.n];
        case Op::NumberVariable: return state.memory.numbers[part.n];
        case Op::Turn: return state.turn;
        case Op::Year: return state.year;
        case Op::Period: return state.period;
        case Op::YearNamed: return meaningOf(part);
        case Op::PeriodNamed: return periodCalled(meaningOf(part));
        case Op::Changes: return static_cast<int>(m_now.changes);
        case Op::Roll: return state.memory.roll;
        case Op::Passed: return state.memory.passed;
        case Op::FacesUpTo: return facesBetween(INT_MIN, number(part.a));
        case Op::FacesFrom: return facesBetween(number(part.a), INT_MAX);
        case Op::Add: return limits::bounded(wide(part.a) + number(part.b));
        case Op::Subtract: return limits::bounded(wide(part.a) - number(part.b));
        case Op::Multiply: return limits::bounded(wide(part.a) * number(part.b));
        case Op::Divide: return dividedDown(number(part.a), number(part.b));
        case Op::AtMost: return std::min(number(part.a), number(part.b));
        case Op::AtLeast: return std::max(number(part.a), number(part.b));
        case Op::Equal: return number(part.a) == number(part.b);
        case Op::Less: return number(part.a) < number(part.b);
        case Op::And: return number(part.a) != 0 && number(part.b) != 0;
        case Op::Or: return number(part.a) != 0 || number(part.b) != 0;
        case Op::Not: return number(part.a) == 0;
        case Op::Count: return group(part.a).size();
        case Op::Distance: return distance(group(part.a), group(part.b));
        case Op::Odds: return odds(part);
        case Op::IsEmpty: return group(part.a).empty();
        case Op::NoneIn: return (group(part.a) & group(part.b)).empty();
        case Op::IsSame: {
            const G things = group(part.a);
            return !things.empty() && things == group(part.b);
        }
        case Op::AllIn: {
            const G things = group(part.a);
            return !things.empty() && (things - group(part.b)).empty();
        }
        default: return total(op, part);
        }
    }

    G groupOf(auto op, const Part& part) const {
        const State& state = m_now.state;
        switch (op) {
        case Op::MarkedAs: return m_now.marked[part.n];
        case Op::Among: return group(part.a) & group(part.b);
        case Op::Plus: return group(part.a) | group(part.b);
        case Op::Except: return group(part.a) - group(part.b);
        case Op::First: return G::of(group(part.a).first());
        case Op::Last: return G::of(group(part.a).last());
        case Op::All: return all(part.kind);
        case Op::InHand: return G::of(state.memory.inHand);
        case Op::Asked:
            return G::of(state.interruptions.empty() ? kNone : state.interruptions.back().asked);
        case Op::OfTroopKind: return m_now.ofKind[static_cast<std::size_t>(part.n)];
        case Op::OfTroopNamed: return unitsOfTroop(static_cast<TroopId>(meaningOf(part)));
        case Op::Link: return linked(part);
        case Op::Where:
        case Op::Highest: return sifted(part);
        case Op::Within:
            return m_now.chart->within(group(part.a), number(part.b), state.rules->routes[part.n]);
        case Op::Retreats:
            return Retreats<G>::endsAway(*m_now.chart, one(part.a), number(part.b), group(part.c));
        case Op::SidewaysRetreats: return searchRetreats(part).ends();
        default: return {};
        }
    }

    int meaningOf(const Part& part) const {
        return m_now.state.rules->meanings[static_cast<int>(&part - m_parts)];
    }

    /// A year of fewer periods than the calendar has names takes them at even intervals.
    int periodCalled(int name) const {
        const auto known = static_cast<int>(m_now.scenario().calendar.turnNames.size());
        const Id periods = m_now.book().periods;
        const std::int64_t count = periods == rulebook::kAbsent ? 1 : std::max(1, number(periods));
        return static_cast<int>((name * count + known - 1) / known) + 1;
    }

    static int dividedDown(int a, int b) {
        return b == 0 ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
    }

    int facesBetween(int lowest, int highest) const {
        return static_cast<int>(std::ranges::count_if(
            m_now.state.memory.faces, [&](int face) { return face >= lowest && face <= highest; }));
    }

    int distance(const G& from, const G& to) const {
        const Chart<G>& chart = *m_now.chart;
        if (!(from & to).empty()) return 0;
        if (!(chart.around(from) & to).empty()) return 1;
        int fewest = Chart<G>::kFarAway;
        for (const int start : from)
            for (const int end : to) fewest = std::min(fewest, chart.distance(start, end));
        return fewest;
    }

    double strengthOf(Id party) const {
        const int faction = factions(party).first();
        if (faction == kNone) return 0;
        double strength = m_now.hired[static_cast<std::size_t>(m_now.partyOf(faction))];
        if (kindOf(party) != Kind::Army)
            return strength + m_now.strengthOfMusters(NarrowGroup::of(faction));
        for (const int army : group(party))
            strength += m_now.strengthOfUnits(m_now.fitUnitsOf(army));
        return strength;
    }

    int odds(const Part& part) const {
        int field = kindOf(part.b) == Kind::Faction ? kNone : one(part.b);
        if (field != kNone && kindOf(part.b) == Kind::Army)
            field = m_now.state.world.armies[field].place;
        const double ground =
            field == kNone ? 1 : groundAdvantage(at(m_now.scenario().places, field).terrain, false);
        return static_cast<int>(
            std::lround(100 * chanceOfWinning(strengthOf(part.a), strengthOf(part.b) * ground)));
    }

    int total(auto op, const Part& part) const {
        const State& state = m_now.state;
        if (part.a == rulebook::kAbsent) return state.world.values[part.n][0];
        const G things = group(part.a);
        if (op == Op::Strength) return m_now.strengthOfUnits(things);
        if (part.type == rulebook::Type::Word)
            return things.empty() ? kNone : state.world.values[part.n][things.first()];
        std::int64_t sum = 0;
        for (const int thing : things) {
            if (op == Op::Counter)
                sum += state.world.values[part.n][thing];
            else if (op == Op::Joined)
                sum += state.world.factions[thing].joined;
            else if (op == Op::Score)
                sum += scoreOf(thing, m_now.book().score);
            else if (op == Op::Position)
                sum += thing + 1;
            else if (const Clash& clash = state.clashes[thing];
                     clash.verdict && clash.verdict != Verdict::Drawn)
                sum += static_cast<int>(clash.grade) + 1;
        }
        return limits::bounded(sum);
    }

    G all(Kind kind) const {
        if (kind == Kind::Faction) return m_now.chart->factions;
        if (kind == Kind::Place) return m_now.chart->places;
        if (kind == Kind::Army) return m_now.armies;
        return kind == Kind::Unit ? m_now.units : m_now.battles;
    }

    G unitsOfTroop(TroopId troop) const {
        G found;
        for (const int unit : m_now.units)
            found.set(unit, m_now.state.world.units[unit].troop == troop);
        return found;
    }

    G linked(const Part& part) const {
        const Table<int>& values = m_now.state.world.values[part.n];
        if (part.a == rulebook::kAbsent) return G::of(values[0]);
        G found;
        for (const int thing : group(part.a)) found |= G::of(values[thing]);
        return found;
    }

    G sifted(const Part& part) const {
        G kept;
        int highest = part.op == Op::Where ? 1 : INT_MIN;
        for (const int thing : group(part.a)) {
            if (++m_tries > kMostTries)
                throw LimitPassed(Say::tr("it looks at more than %1 things", kMostTries));
            m_now.its[part.n] = thing;
            const int key = number(part.b);
            if (key > highest) kept = {};
            if (key >= highest) kept.insert(thing);
            highest = std::max(highest, key);
        }
        return kept;
    }

    Retreats<G> searchRetreats(const Part& part) const {
        return {*m_now.chart, one(part.a), number(part.b), group(part.c),
                part.op == Op::SidewaysRetreats};
    }

    const Situation<G>& m_now;
    const Part* m_parts;
    mutable int m_tries = 0;
};

} // namespace albilande
