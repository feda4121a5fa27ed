#include "tests/support/script.h"

#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "campaign/status.h"
#include "storage/files.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"

#include <QTemporaryDir>

namespace albilande {

namespace {

Campaign beginWith(std::initializer_list<std::string_view> rules,
                   std::shared_ptr<const Scenario> scenario, std::uint64_t seed) {
    std::vector<RuleSetting> settings;
    std::ranges::transform(rules, std::back_inserter(settings), parseRuleSetting);
    return Campaign::begin(std::move(scenario), settings, seed);
}

} // namespace

std::vector<std::string> rulebookNames() {
    std::vector<std::string> all;
    for (const QString& name : shippedRulebooks()) all.push_back(name.toStdString());
    return all;
}

const std::shared_ptr<const Scenario>& oldeAlbilande() {
    static const auto kScenario = loadScenario(kDefaultScenario);
    return kScenario;
}

std::shared_ptr<const Scenario> scenarioFrom(const Json& json) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("scenario.json"), QByteArray::fromStdString(json.dump()));
    return loadScenario(folder.filePath("scenario.json"));
}

Json twoValleys() {
    return Json::parse(
        R"({"format": "albilande-scenario", "version": 1, "title": "Two valleys", "rules": "area",
        "factions": [{"id": "north", "name": "North", "rank": "main"}, {"id": "south", "name": "South", "rank": "main"}],
        "places": [{"id": "peak", "name": "Peak", "home": "north"}, {"id": "fell", "name": "Fell", "home": "north"},
                   {"id": "dale", "name": "Dale", "home": "south"}, {"id": "mire", "name": "Mire", "home": "south"}],
        "links": [["peak", "fell"], ["fell", "dale"], ["dale", "mire"]],
        "troops": [{"id": "pike", "name": "Pike"}, {"id": "horse", "name": "Horse", "kind": "horse"}],
        "muster": {"full": {"pike": "4", "horse": "2"}, "contingent": {"pike": "1"}},
        "cards": [], "terrain_cards": [], "weather": []})");
}

Json testScenario(const std::string& rulebook) {
    return parseScenario(readFile(
        QString::fromStdString(ALBILANDE_SOURCE_DIR "/tests/scenarios/" + rulebook + ".json"),
        INT_MAX));
}

Json threeKingdoms(std::string_view rules) {
    Json scenario = Json::parse(
        R"({"format": "albilande-scenario", "version": 2, "title": "Three kingdoms",
        "calendar": {"first_year": 1642, "turns": ["Spring", "Summer", "Autumn", "Winter"]},
        "factions": [{"id": "red", "name": "Red", "rank": "main"}, {"id": "blue", "name": "Blue", "rank": "main"},
                     {"id": "green", "name": "Green"}],
        "places": [{"id": "a", "name": "A", "home": "red"}, {"id": "b", "name": "B", "home": "red"}, {"id": "c", "name": "C"},
                   {"id": "d", "name": "D", "home": "blue"}, {"id": "e", "name": "E", "home": "green"}],
        "links": [["a", "b"], ["b", "c"], ["c", "d"], ["d", "e"]], "coasts": [["a", "d"]], "routes": {"rail": [["a", "e"]]},
        "troops": [{"id": "pike", "name": "Pike"}, {"id": "riders", "name": "Riders", "cavalry": "light", "strength": 4}],
        "armies": [{"id": "van", "name": "Van", "faction": "red", "place": "b", "units": {"pike": 3, "riders": 1}},
                   {"id": "host", "name": "Host", "faction": "blue", "place": "d", "units": {"pike": 2}}],
        "muster": {"full": {"pike": "4", "riders": "2"}, "contingent": {"pike": "1"}},
        "cards": [], "terrain_cards": [], "weather": []})");
    scenario["rules"] = {R"(rulebook "Test")"};
    for (const auto line : rules | std::views::split('\n'))
        scenario["rules"].push_back(std::string(line.begin(), line.end()));
    return scenario;
}

Script underRules(std::string_view rules) {
    return Script({}, scenarioFrom(threeKingdoms(rules)));
}

Script::Script(std::initializer_list<std::string_view> rules,
               std::shared_ptr<const Scenario> scenario, std::uint64_t seed)
    : campaign(beginWith(rules, std::move(scenario), seed)) {}

Script& Script::play(std::string_view lines) {
    for (const auto part : lines | std::views::split(';')) {
        const std::string_view line = trimmed({part.begin(), part.end()});
        if (line == "undo")
            campaign.undo();
        else if (line == "redo")
            campaign.redo();
        else
            campaign.act([&](Recorder& recorder) {
                if (line == "prepare")
                    playUntil(recorder, Until::Battle);
                else if (line == "turn")
                    playUntil(recorder, Until::Turn);
                else if (line == "end")
                    playUntil(recorder, Until::End);
                else if (line == "auto")
                    recorder.playAuto();
                else
                    recorder.play(parseLine(campaign.scenario(), recorder.question(), line));
            });
    }
    return *this;
}

std::string Script::refusal(std::string_view line) {
    return errorOf([&] { play(line); });
}

Json Script::status() const {
    return statusOf(campaign);
}

std::string Script::asking() const {
    const auto question = campaign.now().question();
    if (!question) return "over";
    return std::string(question->topicName())
           + (question->actor ? ' ' + campaign.scenario()[*question->actor].id : "");
}

std::vector<std::string> Script::options() const {
    const Question question = campaign.now().question().value();
    std::vector<std::string> ids;
    std::ranges::transform(question.options, std::back_inserter(ids), &Option::id);
    return ids;
}

std::vector<std::string> Script::told() const {
    std::vector<std::string> headlines;
    for (const Entry& entry : campaign.annals().entries)
        if (const Told* told = toldOf(*entry.fact);
            told && !entry.struck && !told->headline.empty())
            headlines.push_back(told->headline);
    return headlines;
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace albilande
