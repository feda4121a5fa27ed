#include "rules/wording.h"

#include "core/agreement.h"
#include "core/prepositions.h"
#include "rules/attribute_values.h"
#include "rules/changes.h"

namespace albilande {
namespace {

std::string noneOf(Kind kind) {
    if (kind == Kind::Place) return Say::tr("nowhere");
    return kind == Kind::Faction ? Say::tr("nobody") : Say::tr("none");
}

/// Periods that share a name are told apart, and those with names to spare take them evenly.
std::string periodName(const std::vector<std::string>& known, const Date& date) {
    const auto indexFor = [&](int period) {
        return (period - 1) * std::ssize(known) / date.periods;
    };
    const std::string& name = at(known, static_cast<int>(indexFor(date.period)));
    if (date.periods <= std::ssize(known)) return name;
    int first = date.period;
    int last = date.period;
    while (first > 1 && indexFor(first - 1) == indexFor(date.period)) --first;
    while (last < date.periods && indexFor(last + 1) == indexFor(date.period)) ++last;
    if (first == last) return name;
    if (last - first > 1 || name.find(' ') != std::string::npos)
        return Say::tr("%1 (%2 of %3)", name, date.period - first + 1, last - first + 1);
    return date.period == first ? Say::tr("Early %1", name) : Say::tr("Late %1", name);
}

struct Shown {
    std::string text;
    Manner manner{};
};

Shown show(const Whole& now, const rulebook::Text::Part& part, Wording& wording) {
    using rulebook::Type;
    const Evaluator value(now);
    const rulebook::Expression& shown = at(now.book().expressions, part.shown);
    if (shown.type != Type::Group) {
        const int number = value.number(part.shown);
        if (shown.type == Type::Number) return {std::to_string(number)};
        if (shown.type == Type::Truth) return {number != 0 ? Say::tr("yes") : Say::tr("no")};
        return {number >= 0 && number < std::ssize(part.words) ? inWords(at(part.words, number))
                                                               : ""};
    }
    const WideGroup things = value.group(part.shown);
    if (shown.kind == Kind::Place)
        for (const int place : things) wording.places.push_back(static_cast<PlaceId>(place));
    else if (!wording.faction && (shown.kind == Kind::Faction || shown.kind == Kind::Army))
        wording.faction = idOf<FactionId>(value.factions(part.shown).first());
    if (things.empty()) return {noneOf(shown.kind)};
    const auto manner = [&](const std::string& name) { return mannerOf(now, shown.kind, name); };
    std::vector<std::string> names = namesOf(now, shown.kind, things);
    if (names.size() == 1) return {names.front(), manner(names.front())};
    for (std::string& name : names) name = withArticle(name, manner(name));
    // `agree` takes over an article that has its capital.
    if (names.front().starts_with("the ")) names.front() = capitalised(names.front());
    return {listOf(names), {Pronoun::They}};
}

} // namespace

Manner mannerOf(const Whole& now, Kind kind, const std::string& name) {
    if (kind == Kind::Place) return {};
    return kind == Kind::Unit ? mannerOfTroops(name) : mannerOf(now.scenario(), name);
}

std::string listOf(std::vector<std::string> names) {
    for (std::string& name : names | std::views::drop(1)) name = withArticle(name, {});
    constexpr std::size_t kMostNamed = 8;
    if (const std::size_t count = names.size(); count > kMostNamed) {
        names.resize(kMostNamed - 1);
        names.push_back(Say::tr("%1 others", count - names.size()));
    }
    std::string text;
    for (std::size_t i = 0; i + 1 < names.size(); ++i) text += (i == 0 ? "" : ", ") + names[i];
    if (names.size() < 2) return names.empty() ? text : names.front();
    return Say::tr("%1 and %2", text, names.back());
}

std::vector<std::string> namesOf(const Whole& now, Kind kind, const WideGroup& things) {
    std::vector<std::string> all;
    ThingNames thingNames(now.scenario(), now.state.world);
    for (const int thing : things) {
        const int field = kind == Kind::Battle ? now.state.clashes[thing].field : kNone;
        all.push_back(field == kNone ? thingNames.of(kind, thing)
                                     : Say::tr(now.scenario().form == MapForm::Regions
                                                   ? Say::later("the battle in %1")
                                                   : Say::later("the battle at %1"),
                                               at(now.scenario().places, field).name));
    }
    return all;
}

Date dateOf(const Whole& now) {
    const State& state = now.state;
    const Calendar& calendar = now.scenario().calendar;
    if (now.book().periods != rulebook::kAbsent)
        return {state.turn, calendar.yearOf(state.year), state.period, periodsInAYear(now)};
    // The rules count each turn as a year, and leave the calendar to the scenario.
    if (!calendar.firstYear && calendar.turnNames.empty()) return {state.turn};
    const int periods = std::max(1, static_cast<int>(calendar.turnNames.size()));
    return {state.turn, calendar.yearOf((state.year - 1) / periods + 1),
            (state.year - 1) % periods + 1, periods};
}

std::string spellYear(int year) {
    return year < 0 ? Say::tr("%1 BC", -year) : std::to_string(year);
}

std::string spellDate(const Calendar& calendar, const Date& date) {
    if (!date.year) return Say::tr("Turn %1", date.turn);
    const std::string year = spellYear(*date.year);
    if (date.periods == 1) return Say::tr("The year %1", year);
    if (calendar.turnNames.empty() || date.period < 1 || date.period > date.periods
        || date.periods > limits::kTurns)
        return Say::tr("Year %1, turn %2", year, date.period);
    return Say::tr("%1 %2", periodName(calendar.turnNames, date), year);
}

Wording wordingOf(const Whole& now, const rulebook::Text& text) {
    Wording wording;
    const auto placeholder = [](std::size_t index) { return "%shown" + std::to_string(index); };
    std::string pattern;
    std::vector<Shown> shown;
    for (const rulebook::Text::Part& part : text.parts) {
        pattern += part.literal;
        if (part.showsDate) pattern += spellDate(now.scenario().calendar, dateOf(now));
        if (part.shown == rulebook::kAbsent) continue;
        pattern += placeholder(shown.size());
        const std::size_t placesBefore = wording.places.size();
        shown.push_back(show(now, part, wording));
        if (wording.places.size() > placesBefore && now.scenario().form == MapForm::Regions)
            wordForARegion(pattern, placeholder(shown.size() - 1));
    }
    for (std::size_t i = 0; i < shown.size(); ++i)
        agree(pattern, placeholder(i), shown[i].text, shown[i].manner);
    std::size_t from = 0;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        from = pattern.find(placeholder(i), from);
        pattern.replace(from, placeholder(i).size(), shown[i].text);
        from += shown[i].text.size();
    }
    wording.text = std::move(pattern);
    return wording;
}

std::string labelOf(const rulebook::Attribute& attribute, int count) {
    if (attribute.label.empty() || attribute.form == rulebook::Attribute::Form::Mark)
        return inWords(attribute.name);
    return count == 1 && !attribute.labelForOne.empty() ? attribute.labelForOne : attribute.label;
}

std::string spellValue(const Whole& now, const rulebook::Attribute& attribute, int value) {
    using Form = rulebook::Attribute::Form;
    if (attribute.form == Form::Counter) return std::to_string(value);
    if (attribute.form == Form::Words) return inWords(at(attribute.words, value));
    if (attribute.form == Form::Mark) return value != 0 ? Say::tr("yes") : Say::tr("no");
    return value == kNone ? noneOf(attribute.linked)
                          : nameOfThing(now.scenario(), now.state.world, attribute.linked, value);
}

Approach approachTo(const Whole& now, int target, const WideGroup& from, int route) {
    if (target == kNone) return {};
    const Chart<WideGroup>& chart = *now.chart;
    const auto place = [](int thing) { return static_cast<PlaceId>(thing); };
    const WideGroup starts = from - WideGroup::of(target);
    if (starts.empty()) return {{place(target)}};
    const int way = now.state.rules->routes[route];
    std::vector<WideGroup> within{WideGroup::of(target)}; // so many steps of the target
    while (route != rulebook::kByLand && (within.back() & starts).empty()) {
        const WideGroup wider = within.back() | chart.around(within.back(), way);
        if (wider == within.back()) break;
        within.push_back(wider);
    }
    Approach approach{{}, route == rulebook::kByFleet};
    if ((within.back() & starts).empty()) {
        approach.route = {place(chart.nearest(starts, target)), place(target)};
        return approach;
    }
    for (WideGroup next = starts; !within.empty(); within.pop_back()) {
        approach.route.push_back(place((next & within.back()).first()));
        next = chart.neighbours[way][thingOf(approach.route.back())];
    }
    return approach;
}

} // namespace albilande
