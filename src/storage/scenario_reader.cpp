#include "storage/scenario_reader.h"

#include "campaign/play_line.h"
#include "core/limits.h"
#include "core/say.h"
#include "rules/families.h"
#include "storage/json_text.h"
#include "storage/scenario_draft.h"

namespace albilande {
namespace {

constexpr std::size_t kLongestName = 200;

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

void readHouseRules(ScenarioDraft& draft, const JsonCursor& at, const FamilyType& family) {
    for (const auto& member : at.members())
        draft.problems.attempt([&] {
            RuleSetting setting{std::string(member.first), ruleValue(member.second)};
            try {
                setting = checkedSetting(family.houseRules, setting);
            } catch (const Error& error) {
                at.fail(error.what());
            }
            draft.scenario.houseRules[setting.key] = setting.value;
        });
}

const FamilyType& readFamily(const JsonCursor& at) {
    const std::string name = lowered(trimmed(at.text()));
    try {
        return familyType(name);
    } catch (const Error& error) {
        at.fail(error.what());
    }
}

} // namespace

std::string ScenarioDraft::readName(const JsonCursor& at) {
    const std::string_view name = trimmed(at.text());
    if (name.empty()) at.fail(Say::tr("cannot be empty"));
    if (name.size() > kLongestName)
        at.fail(Say::tr("is longer than the limit of %1 bytes", kLongestName));
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
        at.fail(Say::tr("cannot hold a line break or other control character"));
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

std::shared_ptr<const Scenario> readScenario(const JsonCursor& root) {
    auto [scenario, problems, wrongKind] = inspectScenario(root);
    Problems all;
    for (const std::string& problem : problems) all.add(problem);
    all.raise();
    scenario.source = root.json().dump();
    return std::make_shared<const Scenario>(std::move(scenario));
}

Inspection inspectScenario(const Json& draft) {
    return inspectScenario(JsonCursor(draft));
}

Inspection inspectScenario(const JsonCursor& root) {
    checkFormat(root, "albilande-scenario", 1, Say::tr("scenario"));
    for (const auto& [key, limit] : scenarioLimits()) checkLength(root, key, limit);
    const FamilyType& family = readFamily(root["rules"]);

    ScenarioDraft draft;
    Scenario& scenario = draft.scenario;
    Problems& problems = draft.problems;
    scenario.rules = family.name;
    scenario.form = family.form;
    problems.allowOnly(
        root, {"format",   "version",       "title",    "description",   "rules",   "calendar",
               "factions", "places",        "links",    "crossings",     "coasts",  "troops",
               "muster",   "company_names", "cards",    "terrain_cards", "weather", "house_rules",
               "armies",   "battles",       "backdrop", "pictures",      "$schema"});
    for (const std::string_view key : {"factions", "places", "links"})
        problems.attempt([&] { root[key]; });
    problems.attempt([&] { scenario.title = ScenarioDraft::readName(root["title"]); });
    draft.optional(root, "description", scenario.description);
    problems.optional(root, "calendar", [&](const JsonCursor& at) { readCalendar(draft, at); });
    draft.optional(root, "pictures", scenario.pictures);
    readTroops(draft, root);
    readCards(draft, root);
    readFactions(draft, root);
    readLandscape(draft, root);
    readMap(draft, root);
    readArmies(draft, root);
    problems.optional(root, "house_rules",
                      [&](const JsonCursor& at) { readHouseRules(draft, at, family); });
    if (problems.lines().empty() || scenario.armies.empty())
        for (const std::string& problem : family.problemsWith(scenario)) problems.add(problem);
    return {std::move(scenario), problems.lines(), problems.firstWrongKind()};
}

const ListLimits& scenarioLimits() {
    static const ListLimits kLimits{{"places", limits::kPlaces}, {"factions", limits::kFactions},
                                    {"armies", limits::kArmies}, {"troops", limits::kTroopTypes},
                                    {"cards", limits::kCards},   {"terrain_cards", limits::kCards},
                                    {"weather", limits::kCards}};
    return kLimits;
}

} // namespace albilande
