#include "rules/bound_rules.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/attribute_values.h"
#include "rules/machine.h"

namespace albilande {
namespace {

[[noreturn]] void refuseName(const rulebook::Name& name, const std::string& noun,
                             const std::vector<std::string_view>& known) {
    throw Error(Say::tr("line %1 of the rulebook: the scenario has no %2 %3%4", name.line, noun,
                        inQuotes(name.text), hintFor(name.text, known)));
}

int troopNamed(const Scenario& scenario, const rulebook::Name& name) {
    std::vector<std::string_view> known;
    for (const TroopId troop : scenario.troops.ids()) {
        if (lowered(scenario[troop].id) == lowered(name.text)
            || lowered(scenario[troop].name) == lowered(name.text))
            return thingOf(troop);
        known.emplace_back(scenario[troop].id);
    }
    refuseName(name, Say::tr("troop type"), known);
}

int periodNamed(const Calendar& calendar, const rulebook::Name& name) {
    const int found = positionIn(calendar.turnNames, lowered(name.text), lowered);
    if (found != kNone) return found;
    refuseName(name, Say::tr("period"), {calendar.turnNames.begin(), calendar.turnNames.end()});
}

int yearNamed(const Calendar& calendar, const rulebook::Name& name) {
    const std::string text = lowered(trimmed(name.text));
    const bool isBc = text.ends_with("bc");
    const auto number = parseInteger(trimmed(text.substr(0, text.size() - (isBc ? 2 : 0))));
    if (!number || *number == 0 || *number != limits::bounded(*number))
        refuseName(name, Say::tr("year"), {});
    const int year = isBc ? -*number : *number;
    const int first = calendar.firstYear.value_or(1);
    return year - first + (first <= 0 && year > 0 ? 0 : 1);
}

int meaningOf(const Scenario& scenario, const Rulebook& book, const rulebook::Expression& part) {
    using rulebook::Op;
    if (part.op == Op::OfTroopNamed) return troopNamed(scenario, at(book.names, part.n));
    if (part.op == Op::PeriodNamed) return periodNamed(scenario.calendar, at(book.names, part.n));
    return part.op == Op::YearNamed ? yearNamed(scenario.calendar, at(book.names, part.n)) : 0;
}

void checkSides(const Scenario& scenario, std::vector<std::string>& problems) {
    const Rulebook& book = *scenario.rulebook;
    const auto sides = std::ranges::count(scenario.factions, true, &Faction::isMain);
    if (sides < book.fewestSides || sides > book.mostSides.value_or(INT_MAX))
        problems.push_back(book.mostSides
                               ? Say::tr(R"(factions: exactly %1 need "rank": "main", and not %2)",
                                         *book.mostSides, sides)
                               : Say::tr(R"(factions: at least %1 need "rank": "main", and not %2)",
                                         book.fewestSides, sides));
}

void checkStartingValues(const Scenario& scenario, Kind kind, const auto& things,
                         std::string_view key, std::vector<std::string>& problems) {
    std::vector<std::string_view> known;
    for (const rulebook::Attribute& attribute : scenario.rulebook->attributes)
        if (attribute.owner == kind) known.emplace_back(attribute.name);
    for (std::size_t thing = 0; const auto& each : things) {
        for (const auto& [name, value] : each.has) try {
                const auto attribute =
                    std::ranges::find_if(scenario.rulebook->attributes, [&](const auto& declared) {
                        return declared.name == name && declared.owner == kind;
                    });
                if (attribute == scenario.rulebook->attributes.end())
                    throw Error(Say::tr("the rulebook gives no %1 %2%3", nameOf(kind),
                                        inQuotes(name), hintFor(name, known)));
                if (attribute->linked != Kind::Unit) parseValue(scenario, {}, *attribute, value);
            } catch (const Error& error) {
                problems.push_back(Say::tr("%1[%2].has: %3", key, thing, error.what()));
            }
        ++thing;
    }
}

} // namespace

BoundRules::BoundRules(const Scenario& scenario, std::shared_ptr<const Rulebook> rulebook,
                       const RuleValues& chosen)
    : book(std::move(rulebook)) {
    for (const auto& [key, value] : chosen) {
        const RuleSetting setting = checkedSetting(book->options, {key, value});
        values[setting.key] = setting.value;
    }
    for (const HouseRule& option : book->options) {
        const std::string& value = values.emplace(option.key, option.standard).first->second;
        const std::vector<int> listed = option.choices.empty()
                                            ? *parseIntegers(value)
                                            : std::vector{positionIn(option.choices, value)};
        numbers.push_back(listed.front());
        lists.emplace_back(listed.begin(), listed.end());
    }
    std::vector<std::string_view> known{"land", "fleet"};
    for (const auto& [name, links] : scenario.routes) known.emplace_back(name);
    for (const rulebook::Name& route : book->routes) {
        routes.push_back(positionIn(known, lowered(route.text), lowered));
        if (routes.back() == kNone) refuseName(route, Say::tr("route"), known);
    }
    for (const rulebook::Expression& part : book->expressions)
        meanings.push_back(meaningOf(scenario, *book, part));
}

std::vector<std::string> problemsWith(const Scenario& scenario) {
    std::vector<std::string> problems;
    checkSides(scenario, problems);
    checkStartingValues(scenario, Kind::Faction, scenario.factions, "factions", problems);
    checkStartingValues(scenario, Kind::Place, scenario.places, "places", problems);
    checkStartingValues(scenario, Kind::Army, scenario.armies, "armies", problems);
    std::size_t units = 0;
    for (const MapArmy& army : scenario.armies)
        for (const UnitCount& count : army.units) units += static_cast<std::size_t>(count.units);
    if (units > limits::kUnits)
        problems.push_back(
            Say::tr("armies: they have more than the limit of %1 units", limits::kUnits));
    std::string key = "rules";
    try {
        const auto rules =
            std::make_shared<const BoundRules>(scenario, scenario.rulebook, scenario.houseRules);
        key = "house_rules";
        if (problems.empty() && !scenario.houseRules.empty()) checkLength(scenario, rules);
    } catch (const Error& error) {
        problems.push_back(key + ": " + error.what());
    }
    return problems;
}

} // namespace albilande
