#include "maker/wants.h"

#include "core/say.h"
#include "core/spelling.h"
#include "maker/needs.h"
#include "maker/new_war_stock.h"

namespace albilande {
namespace {

using rulebook::Do;
using rulebook::Expression;
using rulebook::ExpressionId;
using rulebook::kAbsent;
using rulebook::Op;
using rulebook::Property;

/// Questions about a rulebook's compiled text.
class RulebookProbe {
public:
    explicit RulebookProbe(const Rulebook& book) : m_book(&book) {}

    bool readsAny(std::initializer_list<Property> properties) const {
        return std::ranges::any_of(properties, [&](Property property) {
            return reads(*m_book, Op::PropertyOf, property);
        });
    }

    bool beginsWith(Do what) const {
        const std::int32_t start = m_book->hook(rulebook::Hook::Start);
        return start != kAbsent && reaches(start, what);
    }

    bool sets(Do what, std::int32_t attribute) const {
        return std::ranges::any_of(m_book->steps, [&](const rulebook::Step& step) {
            return step.what == what && step.n == attribute;
        });
    }

    /// As in "capital homes of it".
    bool seeksAmongHomes(std::int32_t mark) const {
        return std::ranges::any_of(m_book->expressions, [&](const Expression& each) {
            const auto hasPart = [&](Op op, auto which) {
                return is(each.a, op, which) || is(each.b, op, which);
            };
            return each.op == Op::Among && hasPart(Op::MarkedAs, mark)
                   && hasPart(Op::PropertyOf, Property::Homes);
        });
    }

    bool choosesAmongOwnArmies() const {
        return offers([&](const rulebook::PickStep& pick, ExpressionId things) {
            return pick.kind == Kind::Army
                   && is(sourceOf(things), Op::PropertyOf, Property::Armies);
        });
    }

    /// Most of the map if the sides choose among it, and some if it only comes into their choices.
    double unheldShare() const {
        if (offers([&](const rulebook::PickStep& pick, ExpressionId things) {
                return !pick.byDice && mentionsUnheld(things);
            }))
            return 0.5;
        const auto weighsIt = [&](const rulebook::PickStep& pick) {
            return std::ranges::any_of(pick.preferences, [&](const rulebook::Preference& each) {
                return mentionsUnheld(each.condition);
            });
        };
        const bool isOffered = offers(
            [&](const rulebook::PickStep&, ExpressionId things) { return mentionsUnheld(things); });
        return isOffered || std::ranges::any_of(m_book->picks, weighsIt) ? 0.2 : 0;
    }

    /// A number that is given outright, or as an option's default.
    std::optional<int> plainNumber(ExpressionId id) const {
        if (id == kAbsent) return std::nullopt;
        if (at(id).op == Op::Constant) return at(id).n;
        if (at(id).op != Op::Option) return std::nullopt;
        return parseInteger(m_book->options[static_cast<std::size_t>(at(id).n)].standard);
    }

private:
    const Expression& at(ExpressionId id) const {
        return m_book->expressions[static_cast<std::size_t>(id)];
    }

    bool is(ExpressionId id, Op op, auto which) const {
        return id != kAbsent && at(id).op == op && at(id).n == static_cast<std::int32_t>(which);
    }

    bool mentionsUnheld(ExpressionId id) const {
        return id != kAbsent
               && (is(id, Op::Marked, rulebook::Mark::Unheld) || mentionsUnheld(at(id).a)
                   || mentionsUnheld(at(id).b));
    }

    /// The group that this one is sifted from.
    ExpressionId sourceOf(ExpressionId id) const {
        while (id != kAbsent && (at(id).op == Op::Where || at(id).op == Op::Except)) id = at(id).a;
        return id;
    }

    bool offers(const auto& suits) const {
        for (const rulebook::PickStep& pick : m_book->picks)
            for (const rulebook::OptionLine& option : pick.options)
                if (suits(pick, option.things)) return true;
        return false;
    }

    bool reaches(std::int32_t block, Do what) const {
        std::vector<bool> reached(m_book->blocks.size());
        std::vector<std::int32_t> waiting{block};
        while (!waiting.empty()) {
            const auto next = static_cast<std::size_t>(waiting.back());
            waiting.pop_back();
            if (reached[next]) continue;
            reached[next] = true;
            for (auto id = m_book->blocks[next].entry; id < m_book->blocks[next].end; ++id) {
                const rulebook::Step& step = m_book->steps[static_cast<std::size_t>(id)];
                if (step.what == what) return true;
                if (step.what == Do::Call) waiting.push_back(step.n);
            }
        }
        return false;
    }

    const Rulebook* m_book;
};

void readPlaceAttributes(Wants& wants, const Rulebook& rulebook) {
    using Form = rulebook::Attribute::Form;
    const RulebookProbe probe(rulebook);
    for (std::int32_t index = 0; const rulebook::Attribute& each : rulebook.attributes) {
        const std::int32_t id = index++;
        if (each.owner != Kind::Place) continue;
        if (each.form == Form::Link && each.linked == Kind::Place && !probe.sets(Do::SetLink, id))
            wants.leaps.push_back(each.name);
        if (each.form != Form::Mark || probe.sets(Do::SetMark, id)) continue;
        const bool isSeat = probe.seeksAmongHomes(id) || isNameOfASeat(each.name);
        (wants.homes && isSeat ? wants.seats : wants.marks).push_back(each.name);
    }
}

} // namespace

Wants::Wants(const Rulebook& rulebook)
    : fewestSides(std::max(1, rulebook.fewestSides)),
      mostSides(rulebook.mostSides.value_or(static_cast<int>(limits::kFactions))),
      byHand(isPlayedByHand(rulebook)),
      form(formToSuit(rulebook)),
      minors(reads(rulebook, Op::Marked, rulebook::Mark::Neutral)) {
    using enum Property;
    const RulebookProbe probe(rulebook);
    places = byHand || speaksOf(rulebook, Kind::Place);
    line = probe.readsAny({Next, Previous});
    front = line && probe.beginsWith(Do::MoveArmy);
    homes = places
            && (byHand || rulebook.uses(Do::Take) || probe.readsAny({Holder, Home, Places, Homes}));
    if (line && probe.beginsWith(Do::Take)) homes = false;
    unheld = homes ? probe.unheldShare() : 0;
    if (speaksOf(rulebook, Kind::Army)) armiesEach = probe.choosesAmongOwnArmies() ? 3 : 1;
    styles = std::ranges::any_of(
        rulebook.picks, [](const rulebook::PickStep& pick) { return !pick.preferences.empty(); });
    turnsAYear = probe.plainNumber(rulebook.periods);
    readPlaceAttributes(*this, rulebook);
    for (const rulebook::Name& route : rulebook.routes | std::views::drop(rulebook::kByFleet + 1))
        routes.push_back(route.text);
}

std::string Wants::objectionTo(MapKind map) const {
    if (!places) return map == MapKind::None ? "" : Say::tr("these rules use no map");
    if (line) return map == MapKind::Row ? "" : Say::tr("these rules play along a line");
    if (map == MapKind::None && !byHand) return Say::tr("these rules need a map");
    if (fewestSides > mostSidesOn(map)) return Say::tr("a line has room for two sides");
    return "";
}

MapKind Wants::usualMap() const {
    if (!places) return MapKind::None;
    return line ? MapKind::Row : MapKind::Land;
}

int Wants::usualSides() const {
    return std::clamp(byHand || line ? 2 : 4, fewestSides, mostSides);
}

int Wants::mostSidesOn(MapKind map) const {
    // Those in the middle of a line would have twice the enemies of those at its ends.
    return map == MapKind::Row && homes && !byHand ? std::min(2, mostSides) : mostSides;
}

int Wants::usualPlaces(MapKind map, int sides) const {
    if (map == MapKind::None) return 0;
    if (map == MapKind::Row) {
        if (front) return 7;
        return line && !homes ? 20 : std::max(homes ? 9 : 14, sides);
    }
    if (!homes) return std::max(28, 4 * sides);
    if (minors) return std::max(21, 4 * sides);
    return form == MapForm::Roads ? std::max(15, 5 * sides) : std::max(13, 3 * sides);
}

int Wants::minorsOn(MapKind map, std::size_t count) const {
    if (!minors) return 0;
    if (!homes) return 3;
    // On a line they would stand between the sides.
    return map == MapKind::Row ? 0 : usualMinors(count);
}

int usualMinors(std::size_t places) {
    return static_cast<int>(
        std::min<std::size_t>(places < 7 ? 0 : places / 7 + 1, places < 30 ? 3 : 4));
}

} // namespace albilande
