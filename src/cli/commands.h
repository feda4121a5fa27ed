#pragma once

#include "cli/console.h"
#include "document/document.h"
#include "storage/output.h"

#include <optional>
#include <string>
#include <vector>

// Each command throws Error if it fails, and has then changed no file.
namespace albilande::cli {

/// Every command's arguments, as they were typed.
struct Arguments {
    std::string file;
    bool json = false;
    std::optional<std::string> scenario;
    std::optional<std::string> seed;
    std::optional<std::string> rulebook;
    std::vector<std::string> rules;
    std::optional<int> turn;
    std::string until;
    std::string otherFile; ///< the one to import from or export to
    std::string what;
    std::optional<int> battle;
    std::optional<int> lastTurn;
    std::optional<std::string> paper;
    bool dice = false;
    bool noCards = false;
    bool armies = false;
    bool plans = false;
    bool force = false;
    bool dryRun = false;
    bool correct = false;
    bool replaceNotes = false;
    std::optional<std::string> encoding;
    std::optional<std::string> worksheet;
    std::vector<std::string> columns;
    std::vector<std::string> aliases;

    std::optional<std::int64_t> runs;
    std::optional<int> threads;
    std::optional<std::string> attackerWins;
    std::optional<std::string> odds;
    std::vector<std::string> styles;

    std::optional<std::string> period;
    std::optional<int> places;
    std::optional<int> sides;
    std::string map;
    std::optional<std::string> nameProperty;

    std::string piece;
    std::vector<std::string> answers;
    bool inland = false;
    std::vector<std::string> clicks;
    std::vector<std::string> seaClicks;
};

void newCampaign(const Arguments& arguments, const Console& console);
void showStatus(const Arguments& arguments, const Console& console);
void play(const Arguments& arguments, const Console& console);
void playAutomatically(const Arguments& arguments, const Console& console);
void importResults(const Arguments& arguments, const Console& console);
void exportFile(const Arguments& arguments, const Console& console);
void packCampaign(const Arguments& arguments, const Console& console);
void unpackCampaign(const Arguments& arguments, const Console& console);
void showForecast(const Arguments& arguments, const Console& console);
void listScenarios(const Arguments& arguments, const Console& console);
void listPeriods(const Arguments& arguments, const Console& console);
void makeScenario(const Arguments& arguments, const Console& console);
void importMap(const Arguments& arguments, const Console& console);
void traceMap(const Arguments& arguments, const Console& console);
void checkScenario(const Arguments& arguments, const Console& console);
void listRulebooks(const Arguments& arguments, const Console& console);
void showRulebook(const Arguments& arguments, const Console& console);
void checkRulebook(const Arguments& arguments, const Console& console);
void listPieces(const Arguments& arguments, const Console& console);
void addToRulebook(const Arguments& arguments, const Console& console);

// What the commands share.

QString pathIn(const Arguments& arguments);
std::optional<std::uint64_t> seedIn(const Arguments& arguments);
/// The same scenario, with a shipped rulebook or a file for its rules.
std::shared_ptr<const Scenario> underRulebook(const Scenario& scenario,
                                              const std::string& nameOrPath);
Replace replaceIn(const Arguments& arguments);
void printJson(const Json& value, const Console& console);
std::unique_ptr<Document> openForPlay(const Arguments& arguments, const Console& console);

} // namespace albilande::cli
