#include "cli/commands.h"
#include "core/say.h"
#include "core/spelling.h"
#include "maker/own_rules.h"
#include "maker/rules_trial.h"
#include "rulebook/compile.h"
#include "storage/files.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "text/forecast_words.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {
namespace {

rulebook::Compilation checked(const std::string& nameOrPath) {
    return rulebook::check(rulebookText(QString::fromStdString(nameOrPath)).toStdString());
}

/// Throws Error, with each mistake as PATH:LINE: message.
std::shared_ptr<const Rulebook> soundRulebook(const rulebook::Compilation& compilation,
                                              const std::string& path) {
    if (compilation.rulebook) return compilation.rulebook;
    std::string lines;
    for (const auto& [line, message] : compilation.mistakes)
        lines += Say::tr("%1:%2: %3\n", path, line, message);
    throw Error(std::string(trimmed(lines)));
}

std::string sidesFor(const Rulebook& book) {
    if (!book.mostSides)
        return book.fewestSides <= 1 ? Say::tr("any number of sides")
                                     : Say::tr("%1 or more sides", book.fewestSides);
    return book.mostSides == 1 ? Say::tr("1 side") : Say::tr("%1 sides", *book.mostSides);
}

Json jsonOfRulebook(const Rulebook& book, const std::string& name) {
    Json options = Json::array();
    for (const HouseRule& option : book.options) {
        Json& entry = options.emplace_back(Json{{"key", option.key},
                                                {"label", option.label},
                                                {"help", option.help},
                                                {"default", option.standard}});
        if (option.choices.empty())
            entry.update({{"lowest", option.lowest}, {"highest", option.highest}});
        else
            entry["choices"] = option.choices;
    }
    return {{"name", name},
            {"title", book.title},
            {"about", book.about},
            {"fewest_sides", book.fewestSides},
            {"most_sides", book.mostSides ? Json(*book.mostSides) : Json()},
            {"options", std::move(options)}};
}

/// Adds to `all` what imagined wars show of a rulebook, and gives the same in words.
std::string tryOut(const Arguments& arguments, Json& all) {
    constexpr int kWars = 2000;
    const auto scenario =
        underRulebook(*loadScenario(QString::fromStdString(*arguments.scenario)), arguments.file);
    const Campaign campaign = Campaign::begin(scenario);
    const Assumptions assumptions = usualAssumptions(campaign.now());
    const Coverage coverage = coverageOf(campaign.now(), assumptions);
    all["never_run"] = coverage.idleLines;
    if (!coverage.trouble.empty()) all["trouble"] = coverage.trouble;
    QStringList lines{
        ForecastWords(Words(*scenario)).balance(briefForecast(campaign.now(), assumptions, kWars)),
        Words::of(coverage.trouble)};
    for (const LineRange& range : rangesOf(coverage.idleLines))
        lines << Words::of(
            Say::tr("%1:%2: %3", arguments.file, range.first, neverRan(range, coverage.wars)));
    lines.removeAll(QString());
    return lines.join('\n').toStdString() + '\n';
}

} // namespace

void listRulebooks(const Arguments& arguments, const Console& console) {
    Json list = Json::array();
    for (const QString& name : shippedRulebooks()) {
        const auto book = loadRulebook(name);
        list.push_back(jsonOfRulebook(*book, name.toStdString()));
        if (!arguments.json)
            console.out << name.leftJustified(16).toStdString() << ' ' << book->title << " ("
                        << sidesFor(*book) << ")\n";
    }
    if (arguments.json) printJson(list, console);
}

void showRulebook(const Arguments& arguments, const Console& console) {
    const std::string text = rulebookText(pathIn(arguments)).toStdString();
    if (!arguments.json) {
        console.out << text;
        return;
    }
    Json all =
        jsonOfRulebook(*soundRulebook(rulebook::check(text), arguments.file), arguments.file);
    all["text"] = text;
    printJson(all, console);
}

void checkRulebook(const Arguments& arguments, const Console& console) {
    const rulebook::Compilation compilation = checked(arguments.file);
    Json all = compilation.rulebook ? jsonOfRulebook(*compilation.rulebook, arguments.file)
                                    : Json{{"name", arguments.file}};
    const std::string trial =
        compilation.rulebook && arguments.scenario ? tryOut(arguments, all) : std::string();
    if (arguments.json) {
        all["ok"] = compilation.rulebook != nullptr;
        all["mistakes"] = Json::array();
        for (const auto& [line, message] : compilation.mistakes)
            all["mistakes"].push_back({{"line", line}, {"message", message}});
        printJson(all, console);
    }
    const auto book = soundRulebook(compilation, arguments.file);
    if (!arguments.json)
        console.out << Say::tr("%1 has no mistakes: %2 (%3)\n", arguments.file, book->title,
                               sidesFor(*book))
                    << trial;
}

std::shared_ptr<const Scenario> underRulebook(const Scenario& scenario,
                                              const std::string& nameOrPath) {
    const QString name = QString::fromStdString(nameOrPath);
    const auto book = soundRulebook(checked(nameOrPath), nameOrPath);
    try {
        return withRulebook(scenario, *book);
    } catch (const Error& error) {
        throw FileError(name, Say::tr("does not suit %1:\n%2", scenario.title, error.what()));
    }
}

} // namespace albilande::cli
