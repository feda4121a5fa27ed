#include "storage/scenario_reader.h"

#include "campaign/play_line.h"
#include "core/limits.h"
#include "core/name_check.h"
#include "core/say.h"
#include "rulebook/compile.h"
#include "rules/bound_rules.h"
#include "storage/json_text.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_draft.h"

namespace albilande {
namespace {

void checkLength(const JsonCursor& root, std::string_view key, std::size_t limit) {
    const auto list = root.find(key);
    if (list && list->json().is_array() && list->json().size() > limit)
        list->fail(Say::tr("there are %1, and the limit is %2", list->json().size(), limit));
}

void readCalendar(ScenarioDraft& draft, const JsonCursor& at) {
    Calendar& calendar = draft.scenario.calendar;
    draft.problems.allowOnly(at, {"first_year", "turns", "seasons"});
    draft.optional(at, "seasons", calendar.seasons);
    draft.problems.optional(at, "first_year", [&](const JsonCursor& year) {
        calendar.firstYear = year.integer(-100'000, 100'000);
    });
    draft.problems.each(at, "turns", [&](const JsonCursor& name) {
        calendar.turnNames.push_back(ScenarioDraft::readName(name));
    });
}

std::string ruleValue(const JsonCursor& at) {
    if (at.json().is_string()) return at.text();
    if (at.json().is_array()) {
        std::vector<int> numbers;
        for (const JsonCursor& item : at.items())
            numbers.push_back(item.integer(-1'000'000, 1'000'000));
        return commaList(numbers);
    }
    if (at.json().is_boolean()) return at.flag() ? "true" : "false";
    return std::to_string(at.integer(-1'000'000, 1'000'000));
}

void readHouseRules(ScenarioDraft& draft, const JsonCursor& at) {
    for (const auto& member : at.members())
        draft.problems.attempt([&] {
            RuleSetting setting{std::string(member.first), ruleValue(member.second)};
            try {
                setting = checkedSetting(draft.scenario.rulebook->options, setting);
            } catch (const Error& error) {
                at.fail(error.what());
            }
            draft.scenario.houseRules[setting.key] = setting.value;
        });
}

std::string shippedName(const JsonCursor& at) {
    std::string name = lowered(trimmed(at.text()));
    std::vector<std::string> known;
    for (const QString& each : shippedRulebooks()) known.push_back(each.toStdString());
    if (std::ranges::count(known, name) == 0)
        at.fail(Say::tr("this version has no rules called %1%2", inQuotes(name),
                        hintFor(name, {known.begin(), known.end()})));
    return name;
}

std::string rulesText(const JsonCursor& at) {
    if (at.json().is_string())
        return rulebookText(QString::fromStdString(shippedName(at))).toStdString();
    if (!at.json().is_array())
        at.failExpecting(Say::tr("the name of a rulebook, or the lines of one in [ ]"));
    std::string text;
    for (const JsonCursor& line : at.items()) text += line.text() + '\n';
    return text;
}

void readRules(ScenarioDraft& draft, const JsonCursor& at) {
    const std::string text = rulesText(at);
    if (at.json().is_string()) draft.scenario.rules = shippedName(at);
    try {
        const auto book = rulebook::compile(text);
        draft.scenario.rulebook = at.json().is_string()
                                      ? rulebook::compile(inOwnWords(*book, draft.scenario.words))
                                      : book;
    } catch (const Error& error) {
        for (const QString& mistake : QString::fromUtf8(error.what()).split('\n'))
            draft.problems.attempt([&] { at.fail(mistake.toStdString()); });
    }
}

void checkAgainstRules(ScenarioDraft& draft, const ScenarioCheck& stricter) {
    const Scenario& scenario = draft.scenario;
    std::vector<std::string> found = stricter ? stricter(scenario) : std::vector<std::string>();
    if (found.empty() && scenario.rulebook) found = problemsWith(scenario);
    if (found.empty() && scenario.form != MapForm::None && scenario.places.empty())
        found.push_back(Say::tr("places: a map needs at least one"));
    for (const std::string& problem : found) draft.problems.add(problem);
}

} // namespace

std::string ScenarioDraft::readName(const JsonCursor& at) {
    const std::string_view name = trimmed(at.text());
    if (const auto fault = faultInName(name)) at.fail(*fault);
    return std::string(name);
}

void ScenarioDraft::refusePlayWord(const JsonCursor& id) {
    if (isPlayWord(trimmed(id.text())))
        id.fail(Say::tr("%1 cannot be an id, because it is a word of the play command",
                        inQuotes(id.text())));
}

std::string ScenarioDraft::readPictureName(const JsonCursor& at) const {
    if (!scenario.pictures.contains(at.text()))
        at.fail(Say::tr(R"(%1 is not among the "pictures")", inQuotes(at.text())));
    return at.text();
}

StartingValues ScenarioDraft::readStartingValues(const JsonCursor& owner) {
    StartingValues values;
    problems.optional(owner, "has", [&](const JsonCursor& has) {
        for (const auto& member : has.members())
            problems.attempt([&] {
                const JsonCursor& at = member.second;
                std::string& value = values[lowered(trimmed(member.first))] = "0";
                if (at.json().is_number())
                    value = std::to_string(read<int>(at));
                else if (at.json().is_boolean() || at.json().is_null())
                    value = at.json().dump();
                else
                    value = at.text();
            });
    });
    return values;
}

int scenarioVersion(const JsonCursor& root) {
    return checkFormat(root, "albilande-scenario", kScenarioVersion, Say::tr("scenario"));
}

std::shared_ptr<const Rulebook> readRulebook(const JsonCursor& rules) {
    return rulebook::compile(rulesText(rules));
}

std::shared_ptr<const Scenario> readScenario(const JsonCursor& root) {
    return playable(inspectScenario(root), root);
}

std::shared_ptr<const Scenario> playable(Inspection inspection, const JsonCursor& root) {
    Problems all;
    for (const std::string& problem : inspection.problems) all.add(problem);
    all.raise();
    inspection.scenario.source = root.json().dump();
    return std::make_shared<const Scenario>(std::move(inspection.scenario));
}

Inspection inspectScenario(const Json& draft) {
    return inspectScenario(JsonCursor(draft));
}

Inspection inspectScenario(const JsonCursor& root, const ScenarioCheck& stricter) {
    if (scenarioVersion(root) != kScenarioVersion)
        root["version"].fail(Say::tr("must be %1 here", kScenarioVersion));
    for (const auto& [key, limit] : scenarioLimits()) checkLength(root, key, limit);

    ScenarioDraft draft;
    Scenario& scenario = draft.scenario;
    Problems& problems = draft.problems;
    readWords(draft, root);
    readRules(draft, root["rules"]);
    problems.allowOnly(
        root,
        {"format",   "version",       "title",           "description",   "rules",   "calendar",
         "factions", "places",        "links",           "crossings",     "coasts",  "troops",
         "muster",   "company_names", "cards",           "terrain_cards", "weather", "house_rules",
         "armies",   "battles",       "backdrop",        "pictures",      "map",     "routes",
         "deck",     "missions",      "commander_names", "traits",        "period",  "look",
         "words",    "$schema",       kRulesBeingTyped});
    problems.optional(root, kRulesBeingTyped, [](const JsonCursor& at) {
        at.text();
        at.fail(Say::tr("they have mistakes, to be mended on the editor's Rules page"));
    });
    problems.attempt([&] { root["factions"]; });
    problems.attempt([&] { scenario.title = ScenarioDraft::readName(root["title"]); });
    draft.optional(root, "description", scenario.description);
    draft.optional(root, "period", scenario.period);
    readLook(draft, root);
    problems.optional(root, "calendar", [&](const JsonCursor& at) { readCalendar(draft, at); });
    draft.optional(root, "pictures", scenario.pictures);
    readTroops(draft, root);
    readFactions(draft, root);
    readCards(draft, root);
    draft.optional(root, "deck", scenario.deck);
    readMissions(draft, root);
    readLandscape(draft, root);
    readMap(draft, root);
    readArmies(draft, root);
    scenario.form = usualForm(scenario);
    draft.optional(root, "map", scenario.form);
    if (scenario.rulebook)
        problems.optional(root, "house_rules",
                          [&](const JsonCursor& at) { readHouseRules(draft, at); });
    if (problems.lines().empty() || scenario.armies.empty()) checkAgainstRules(draft, stricter);
    return {std::move(scenario), problems.lines(), problems.firstWrongKind()};
}

const ListLimits& scenarioLimits() {
    static const ListLimits kLimits{{"places", limits::kPlaces}, {"factions", limits::kFactions},
                                    {"armies", limits::kArmies}, {"troops", limits::kTroopTypes},
                                    {"cards", limits::kCards},   {"terrain_cards", limits::kCards},
                                    {"weather", limits::kCards}, {"missions", limits::kCards},
                                    {"traits", limits::kCards}};
    return kLimits;
}

} // namespace albilande
