#include "cli/command_line.h"

#include "cli/commands.h"
#include "core/spelling.h"
#include "publish/export.h"

#include <CLI/CLI.hpp>

namespace albilande::cli {
namespace {

using Command = void (*)(const Arguments&, const Console&);

template <NamedEnum E>
CLI::Validator oneOf() {
    constexpr auto all = namesOf(E{});
    return CLI::IsMember(std::vector<std::string>(all.begin(), all.end()));
}

/// CLI11 would take 010 for eight, and 0x10 for sixteen.
CLI::Validator decimal() {
    return {[](std::string& text) -> std::string {
                const auto number = parseInteger<std::int64_t>(
                    trimmed(text).substr(trimmed(text).starts_with('+') ? 1 : 0));
                if (!number) return inQuotes(text) + " is not a whole number";
                text = std::to_string(*number);
                return {};
            },
            ""};
}

class Parser {
public:
    explicit Parser(const Console& console) : m_console(console) {
        m_app.allow_windows_style_options(false); // or a path that begins with / is an option
        m_app.require_subcommand(1);
        m_app.set_version_flag("--version", "Albilande " ALBILANDE_VERSION);
        declareCampaignCommands();
        declareFileCommands();
        declarePacking();
        declareForecast();
        declareScenarioCommands();
        declareRulesCommands();
    }

    int run(std::vector<std::string> arguments) {
        try {
            std::ranges::reverse(arguments); // as CLI11 takes them
            m_app.parse(arguments);
            return 0;
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error, m_console.out, m_console.err) == 0 ? 0 : 2;
        } catch (const std::exception& error) {
            m_console.err << error.what() << '\n';
            return 1;
        }
    }

private:
    CLI::App* declare(CLI::App* parent, const char* name, const char* help, Command command) {
        return parent->add_subcommand(name, help)->callback([this, command] {
            command(m_arguments, m_console);
        });
    }

    CLI::App* declareOnCampaign(const char* name, const char* help, Command command) {
        CLI::App* app = declare(&m_app, name, help, command);
        app->add_option("FILE", m_arguments.file, "The campaign's save")->required();
        app->add_flag("--json", m_arguments.json, "Print JSON, for scripts");
        return app;
    }

    static CLI::Option* declareNumber(CLI::App* app, const char* name, auto& number,
                                      const char* help) {
        return app->add_option(name, number, help)->transform(decimal());
    }

    void declareForce(CLI::App* app) {
        app->add_flag("--force", m_arguments.force, "Replace OUT even if it holds other work");
    }

    void declareCampaignCommands() {
        CLI::App* app = declareOnCampaign("new", "Start a campaign", newCampaign);
        app->add_option("--scenario", m_arguments.scenario, "A shipped scenario's name, or a file");
        app->add_option("--rules", m_arguments.rulebook,
                        "Another rulebook to play it by: a shipped one's name, or a file");
        app->add_option("--seed", m_arguments.seed, "A number that fixes the program's dice");
        app->add_option("--rule", m_arguments.rules, "A house rule, as KEY=VALUE")
            ->allow_extra_args(false);

        app = declareOnCampaign("status", "Show how things stand", showStatus);
        declareNumber(app, "--turn", m_arguments.turn, "At the end of this turn; 0 is the start");

        declareOnCampaign("play", "Play from standard input, a line at a time", play);

        app = declareOnCampaign("auto", "Answer for everyone", playAutomatically);
        app->add_option("--until", m_arguments.until, "Where to stop")
            ->required()
            ->check(CLI::IsMember({"battle", "turn", "year", "end"}));
    }

    void declareFileCommands() {
        CLI::App* app =
            declareOnCampaign("import", "Record results from a spreadsheet", importResults);
        app->add_option("RESULTS", m_arguments.otherFile, "The sheet of results")->required();
        app->add_flag("--dry-run", m_arguments.dryRun, "Show what each row would do");
        app->add_flag("--correct", m_arguments.correct, "Let a row change a recorded winner");
        app->add_option("--encoding", m_arguments.encoding, "The sheet's encoding, if not Unicode");
        app->add_flag("--replace-notes", m_arguments.replaceNotes,
                      "Let a cell replace what was typed, instead of keeping both");
        app->add_option("--sheet", m_arguments.worksheet, "The name of a workbook's worksheet");
        app->add_option("--column", m_arguments.columns, "What a column means, as HEADING=FIELD")
            ->allow_extra_args(false);
        app->add_option("--alias", m_arguments.aliases, "A nickname, as NAME=FACTION")
            ->allow_extra_args(false);

        app = declareOnCampaign("export", "Write a map, briefing or other page", exportFile);
        app->add_option("OUT", m_arguments.otherFile, "Its extension chooses the format")
            ->required();
        app->add_option("--what", m_arguments.what, "What to write")
            ->required()
            ->check(oneOf<Exported>());
        declareNumber(app, "--turn", m_arguments.turn, "The turn to show");
        declareNumber(app, "--to-turn", m_arguments.lastTurn, "With --turn, the last of a range");
        declareNumber(app, "--battle", m_arguments.battle, "The battle to brief, by number");
        app->add_option("--paper", m_arguments.paper, "The size of a PDF")
            ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
        app->add_flag("--dice", m_arguments.dice, "Put the rolls in the chronicle");
        app->add_flag("--no-cards", m_arguments.noCards, "Leave the cards out of the chronicle");
        app->add_flag("--armies", m_arguments.armies, "List the armies of each played battle");
        app->add_flag("--plans", m_arguments.plans, "Show the table of each played battle");
        declareForce(app);
    }

    void declarePacking() {
        CLI::App* app =
            declare(&m_app, "pack", "Put a campaign and its pictures in one file", packCampaign);
        app->add_option("FILE", m_arguments.file, "The campaign's save")->required();
        app->add_option("OUT", m_arguments.otherFile, "The pack to write")->required();
        declareForce(app);

        app = declare(&m_app, "unpack", "Make a new save from a pack", unpackCampaign);
        app->add_option("PACK", m_arguments.otherFile, "The pack")->required();
        app->add_option("FILE", m_arguments.file, "The save to write")->required();
    }

    void declareForecast() {
        CLI::App* app =
            declareOnCampaign("forecast", "Play the rest of the war many times", showForecast);
        declareNumber(app, "--runs", m_arguments.runs, "How many wars to play")
            ->check(CLI::Range(1, 1'000'000'000));
        declareNumber(app, "--threads", m_arguments.threads, "How many threads share the runs")
            ->check(CLI::Range(1, 256));
        app->add_option("--seed", m_arguments.seed, "A number that fixes the imagined dice");
        app->add_option("--attacker-wins", m_arguments.attackerWins,
                        "Flat odds, from 0 to 1, for whoever moves on the other");
        app->add_option("--odds", m_arguments.odds, "What the odds of battles come from")
            ->check(oneOf<OddsFrom>());
        app->add_option("--style", m_arguments.styles, "NAME for everyone, or SIDE=NAME")
            ->allow_extra_args(false);
    }

    void declarePeriod(CLI::App* app) {
        app->add_option("--period", m_arguments.period, "One of those in `scenario periods`");
    }

    void declareScenarioCommands() {
        CLI::App* scenario = m_app.add_subcommand("scenario", "Work with scenarios");
        scenario->require_subcommand(1);
        declare(scenario, "list", "List the shipped scenarios", listScenarios)
            ->add_flag("--json", m_arguments.json, "Print JSON, for scripts");
        declare(scenario, "periods", "List the periods that a scenario can name", listPeriods)
            ->add_flag("--json", m_arguments.json, "Print JSON, for scripts");
        declare(scenario, "check", "Report everything wrong with a scenario", checkScenario)
            ->add_option("PATH", m_arguments.file, "The scenario's file")
            ->required();

        CLI::App* app = declare(scenario, "generate", "Make up a playable scenario", makeScenario);
        app->add_option("OUT", m_arguments.file, "The file to write")->required();
        app->add_option("--rules", m_arguments.rulebook, "A shipped rulebook's name, or a file")
            ->required();
        declarePeriod(app);
        declareNumber(app, "--sides", m_arguments.sides, "How many sides, if the rules allow");
        app->add_option("--map", m_arguments.map, "Unsaid, the kind that suits the rules")
            ->transform(
                CLI::IsMember({"land", "hexagons", "squares", "line", "none"}, CLI::ignore_case));
        declareNumber(app, "--places", m_arguments.places, "How many regions or nodes");
        app->add_option("--seed", m_arguments.seed, "A number that fixes the result");
        declareForce(app);

        app = declare(scenario, "from-geojson", "Make an area scenario from real outlines",
                      importMap);
        app->add_option("MAP", m_arguments.otherFile, "The GeoJSON or SVG file")->required();
        app->add_option("OUT", m_arguments.file, "The file to write")->required();
        app->add_option("--name-property", m_arguments.nameProperty,
                        "The property that names the regions");
        app->add_flag("--inland", m_arguments.inland, "Put it in foreign land, and not in the sea");
        app->alias("from-svg");
        declarePeriod(app);
        declareForce(app);

        app = declare(scenario, "trace", "Make an area scenario from a picture of a map", traceMap);
        app->add_option("PICTURE", m_arguments.otherFile, "The picture")->required();
        app->add_option("OUT", m_arguments.file, "The file to write")->required();
        app->add_option("--at", m_arguments.clicks,
                        "A pixel in a region, as X,Y; with none, it finds them")
            ->allow_extra_args(false);
        app->add_option("--sea", m_arguments.seaClicks, "A pixel in the sea, as X,Y")
            ->allow_extra_args(false);
        app->add_flag("--inland", m_arguments.inland, "Put it in foreign land, and not in the sea");
        declarePeriod(app);
        declareForce(app);
    }

    void declareRulesCommands() {
        CLI::App* rules = m_app.add_subcommand("rules", "Work with rulebooks");
        rules->require_subcommand(1);
        CLI::App* list = declare(rules, "list", "List the shipped rulebooks", listRulebooks);
        CLI::App* show = declare(rules, "show", "Print a rulebook", showRulebook);
        CLI::App* check =
            declare(rules, "check", "Report every mistake in a rulebook", checkRulebook);
        show->add_option("NAME", m_arguments.file, "A shipped rulebook's name, or a file")
            ->required();
        check->add_option("PATH", m_arguments.file, "The rulebook's file")->required();
        check->add_option("--scenario", m_arguments.scenario,
                          "Play it on this scenario, and report the lines that never run");
        CLI::App* pieces = declare(rules, "pieces", "List the ready rules", listPieces);
        pieces->add_option("RULEBOOK", m_arguments.file, "Say which of them fit this rulebook");
        CLI::App* add = declare(rules, "add", "Add a ready rule to a rulebook", addToRulebook);
        add->add_option("RULEBOOK", m_arguments.file, "A shipped one's name, a file, or blank")
            ->required();
        add->add_option("PIECE", m_arguments.piece, "One of those in `rules pieces`")->required();
        add->add_option("OUT", m_arguments.otherFile, "The file to write")->required();
        add->add_option("--set", m_arguments.answers, "An answer to the piece, as KEY=VALUE")
            ->allow_extra_args(false);
        declareForce(add);
        for (CLI::App* app : {list, show, check, pieces})
            app->add_flag("--json", m_arguments.json, "Print JSON, for scripts");
    }

    const Console& m_console;
    Arguments m_arguments;
    CLI::App m_app{"Albilande: campaigns for solo tabletop wargamers", "albilande-cli"};
};

} // namespace

int run(std::vector<std::string> arguments, const Console& console) {
    return Parser(console).run(std::move(arguments));
}

} // namespace albilande::cli
