#include "tests/support/script.h"

#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "campaign/status.h"
#include "storage/files.h"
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
    return std::string(nameOf(question->topic))
           + (question->actor ? ' ' + campaign.scenario()[*question->actor].id : "");
}

std::vector<std::string> Script::options() const {
    const Question question = campaign.now().question().value();
    std::vector<std::string> ids;
    std::ranges::transform(question.options, std::back_inserter(ids), &Option::id);
    return ids;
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
