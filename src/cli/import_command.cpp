#include "cli/commands.h"
#include "core/limits.h"
#include "document/result_import.h"
#include "storage/files.h"
#include "storage/spreadsheet.h"

#include <ostream>

namespace albilande::cli {

namespace {

void printPlan(const ImportPlan& plan, const Arguments& arguments, const Console& console) {
    using enum RowPlan::Effect;
    if (arguments.json) {
        Json rows = Json::array();
        for (const RowPlan& row : plan.rows)
            rows.push_back({{"row", row.row.number},
                            {"effect", nameOf(row.effect)},
                            {"battle", row.battle ? Json(*row.battle) : Json()},
                            {"message", row.message}});
        printJson({{"rows", rows},
                   {"recorded", plan.count(Record)},
                   {"corrected", plan.count(Correct)},
                   {"skipped", plan.count(Skip)},
                   {"dry_run", arguments.dryRun}},
                  console);
        return;
    }
    for (const RowPlan& row : plan.rows)
        console.out << "Row " << row.row.number << ": " << row.message << '\n';
    console.out << (arguments.dryRun ? "Dry run, so nothing has changed. " : "")
                << "Results recorded: " << plan.count(Record)
                << ". Corrected: " << plan.count(Correct)
                << ". Battles with new notes: " << plan.notes.size()
                << ". Rows skipped: " << plan.count(Skip) << ".\n";
}

} // namespace

void importResults(const Arguments& arguments, const Console& console) {
    const QString sheet = QString::fromStdString(arguments.otherFile);
    const auto planFor = [&](const Campaign& campaign) {
        return namingFile(sheet, [&] {
            const auto encoding = arguments.encoding
                                      ? std::optional(QString::fromStdString(*arguments.encoding))
                                      : std::nullopt;
            ImportPlan plan = planImport(
                campaign, parseResults(decodeText(readFile(sheet, limits::kFileBytes), encoding)),
                {}, arguments.correct);
            plan.check();
            return plan;
        });
    };
    if (arguments.dryRun) {
        printPlan(planFor(readCampaign(pathIn(arguments))), arguments, console);
        return;
    }
    const auto document = openForPlay(arguments, console);
    const ImportPlan plan = planFor(document->campaign());
    namingFile(sheet, [&] { carryOut(plan, *document); });
    document->flush();
    printPlan(plan, arguments, console);
}

} // namespace albilande::cli
