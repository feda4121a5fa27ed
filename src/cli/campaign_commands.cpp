#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "campaign/status.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "core/say.h"
#include "core/spelling.h"
#include "document/document.h"
#include "maker/own_rules.h"
#include "storage/files.h"
#include "storage/scenario_file.h"

#include <istream>
#include <nlohmann/json.hpp>
#include <utility>

namespace albilande::cli {
namespace {

void printStatus(const Campaign& campaign, const Arguments& arguments, const Console& console,
                 const std::optional<std::string>& error = std::nullopt) {
    if (arguments.json) {
        Json status = statusOf(campaign);
        if (error) status["error"] = *error;
        printJson(status, console);
    } else {
        if (error) console.out << "Refused: " << *error << "\n\n";
        console.out << reportOf(campaign).toStdString();
    }
    console.out.flush();
}

void playLine(Document& document, const std::string& line) {
    const std::string word = lowered(trimmed(line));
    if (word == "undo") {
        document.undo();
    } else if (word == "redo") {
        document.redo();
    } else if (const auto words = wordsOf(word); words.size() > 1 && words[0] == "rulebook") {
        const std::string path(trimmed(trimmed(line).substr(words[0].size())));
        const auto revised = underRulebook(document.campaign().scenario(), path);
        document.act([&](Recorder& recorder) { recorder.revise(revised); });
    } else {
        document.act([&](Recorder& recorder) {
            if (word == "auto")
                recorder.playAuto();
            else
                recorder.play(parseLine(document.campaign().scenario(), recorder.question(), line));
        });
    }
}

} // namespace

void newCampaign(const Arguments& arguments, const Console& console) {
    const QString path = pathIn(arguments);
    auto scenario =
        loadScenario(QString::fromStdString(arguments.scenario.value_or(kDefaultScenario)));
    if (arguments.rulebook) {
        const auto own = std::exchange(scenario, underRulebook(*scenario, *arguments.rulebook));
        const std::string dropped = droppedBy(*scenario->rulebook, *own, own->houseRules);
        if (!dropped.empty()) console.err << dropped << '\n';
    }
    Campaign campaign = namingFile(path, [&] {
        std::vector<RuleSetting> rules;
        std::ranges::transform(arguments.rules, std::back_inserter(rules), parseRuleSetting);
        return Campaign::begin(scenario, rules, seedIn(arguments));
    });
    const auto document = Document::create(path, std::move(campaign));
    if (!arguments.json) console.out << openingOf(document->campaign()).toStdString();
    printStatus(document->campaign(), arguments, console);
}

void showStatus(const Arguments& arguments, const Console& console) {
    const Campaign campaign = readCampaign(pathIn(arguments));
    namingFile(pathIn(arguments), [&] {
        if (!arguments.turn)
            printStatus(campaign, arguments, console);
        else if (arguments.json)
            printJson(statusAtEndOfTurn(campaign, *arguments.turn), console);
        else
            console.out << reportAtEndOfTurn(campaign, *arguments.turn).toStdString();
    });
}

void play(const Arguments& arguments, const Console& console) {
    const auto document = openForPlay(arguments, console);
    const History& history = document->campaign().history();
    printStatus(document->campaign(), arguments, console);
    for (std::string line; std::getline(console.in, line);) {
        const std::size_t before = history.steps().size();
        std::optional<std::string> refusal;
        try {
            // Through QString, which drops the byte-order mark of a file that is piped in.
            playLine(*document, QString::fromStdString(line).toStdString());
        } catch (const Error& error) {
            refusal = error.what();
        }
        document->flush();
        if (!arguments.json)
            console.out << '\n' << newsOf(document->campaign(), before).toStdString();
        printStatus(document->campaign(), arguments, console, refusal);
    }
}

void playAutomatically(const Arguments& arguments, const Console& console) {
    const auto document = openForPlay(arguments, console);
    const std::size_t before = document->campaign().history().steps().size();
    namingFile(document->path(), [&] {
        document->act(
            [&](Recorder& recorder) { playUntil(recorder, *named<Until>(arguments.until)); });
    });
    document->flush();
    if (needsThePlayer(document->campaign().now(), *named<Until>(arguments.until)))
        console.err << Say::tr("Only you can move this war on: make your moves with play, and "
                               "finish it with \"umpire end\".")
                    << '\n';
    if (!arguments.json) console.out << newsOf(document->campaign(), before).toStdString();
    printStatus(document->campaign(), arguments, console);
}

} // namespace albilande::cli
