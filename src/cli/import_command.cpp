#include "cli/commands.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "document/import/sheet_remarks.h"
#include "document/result_import.h"
#include "storage/files.h"
#include "storage/result_file.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {

namespace {

std::optional<QString> optionalText(const std::optional<std::string>& text) {
    return text ? std::optional(QString::fromStdString(*text)) : std::nullopt;
}

/// The folded name, and what it is said to mean.
std::pair<std::string, QString> sidesOf(const std::string& setting, const char* usage) {
    const QString text = QString::fromStdString(setting);
    const qsizetype sign = text.lastIndexOf('=');
    const QString name = folded(text.left(std::max<qsizetype>(sign, 0)).left(100));
    if (name.isEmpty()) throw Error(Say::tr("%1 should be %2", inQuotes(setting), usage));
    return {name.toStdString(), text.mid(sign + 1).trimmed()};
}

ImportChoices choicesIn(const Arguments& arguments, const Scenario& scenario) {
    ImportChoices choices{.worksheet = optionalText(arguments.worksheet),
                          .correct = arguments.correct,
                          .replaceNotes = arguments.replaceNotes};
    const KnownNames names(scenario, {});
    for (const std::string& setting : arguments.columns) {
        const auto [heading, field] = sidesOf(setting, "--column HEADING=FIELD");
        if (!meaningCalled(field.toStdString(), names)) {
            std::vector<std::string> words;
            for (const Meaning meaning : meaningsIn(scenario))
                words.push_back(wordFor(meaning, scenario));
            throw Error(Say::tr("--column: there is no field %1%2", inQuotes(field.toStdString()),
                                hintFor(field.toStdString(), {words.begin(), words.end()})));
        }
        choices.columns[heading] = field.toStdString();
    }
    for (const std::string& setting : arguments.aliases) {
        const auto [nickname, meant] = sidesOf(setting, "--alias NAME=FACTION");
        const std::vector<FactionId> factions = names.factions(meant);
        if (factions.empty() && !meant.isEmpty() && !names.meansDraw(meant))
            throw Error("--alias: " + names.whyUnknown<FactionId>(meant));
        if (const auto owners = names.factions(QString::fromStdString(nickname));
            !owners.empty() && owners != factions)
            throw Error(
                Say::tr("--alias: %1 is a faction's own name", inQuotes(scenario[owners[0]].name)));
        choices.aliases[nickname] = meant.isEmpty() ? "" : kDrawAlias;
        if (!factions.empty()) choices.aliases[nickname] = scenario[factions[0]].id;
    }
    return choices;
}

void checkHeadings(const ImportChoices& choices, const ImportPlan& plan) {
    QStringList headings;
    for (const SheetColumn& column : plan.columns) headings << column.heading;
    for (const std::string& name : choices.columns | std::views::keys)
        if (std::ranges::none_of(plan.columns,
                                 [&](const SheetColumn& column) { return column.goesBy(name); }))
            throw Error(
                Say::tr("has no column %1; it has %2", inQuotes(name), quotedList(headings)));
}

Json jsonOfRow(const RowPlan& row) {
    Json changes = Json::array();
    for (const TextChange& change : row.changes)
        changes.push_back({{"field", nameOf(change.column)},
                           {"before", change.before.toStdString()},
                           {"sheet", change.sheet.toStdString()},
                           {"after", change.after.toStdString()}});
    return {{"row", row.row.number},
            {"effect", nameOf(row.effect)},
            {"battle", row.battle ? Json(*row.battle) : Json()},
            {"message", row.message},
            {"changes", std::move(changes)}};
}

Json jsonOfPlan(const ImportPlan& plan, const Worksheet& sheet, const Scenario& scenario) {
    Json all{{"rows", Json::array()},
             {"recorded", plan.count(RowPlan::Effect::Record)},
             {"corrected", plan.count(RowPlan::Effect::Correct)},
             {"skipped", plan.count(RowPlan::Effect::Skip)},
             {"worksheet", sheet.name.isEmpty() ? Json() : Json(sheet.name.toStdString())},
             {"columns", Json::array()},
             {"unused_columns", Json::array()},
             {"remarks", plan.remarks}};
    for (const RowPlan& row : plan.rows) all["rows"].push_back(jsonOfRow(row));
    for (const SheetColumn& column : plan.columns)
        all["columns"].push_back({{"heading", column.heading.toStdString()},
                                  {"field", wordFor(column.meaning, scenario)}});
    for (const QString& heading : plan.unusedColumns())
        all["unused_columns"].push_back(heading.toStdString());
    return all;
}

void printChange(const TextChange& change, std::ostream& out) {
    const auto shown = [](const QString& text) {
        return inQuotes(text.simplified().toStdString());
    };
    out << "  " << nameOf(change.column) << ": ";
    if (change.answer == kKeepRecord)
        out << "stays " << shown(change.before) << ", not " << shown(change.sheet)
            << (change.isStale ? ", which is older\n" : ", as you chose\n");
    else if (change.answer == kKeepBoth)
        out << "keeps " << shown(change.before) << " and adds " << shown(change.sheet)
            << " (--replace-notes keeps only the sheet's)\n";
    else
        out << (change.before.isEmpty() ? "" : shown(change.before) + " becomes ")
            << shown(change.after) << '\n';
}

void printPlan(const ImportPlan& plan, const Worksheet& sheet, const Scenario& scenario,
               std::ostream& out) {
    for (const RowPlan& row : plan.rows) {
        out << "Row " << row.row.number << ": " << row.message << '\n';
        for (const TextChange& change : row.changes) printChange(change, out);
    }
    if (!sheet.name.isEmpty()) out << "Worksheet: " << inQuotes(sheet.name.toStdString()) << ".\n";
    for (const SheetColumn& column : plan.columns)
        if (column.basis == SheetColumn::Basis::Cells && column.meaning.column != Column::Unused)
            out << inQuotes(column.heading.toStdString()) << " is read as "
                << wordFor(column.meaning, scenario) << ", from its cells.\n";
    if (const QStringList unused = plan.unusedColumns(); !unused.isEmpty())
        out << (unused.size() == 1 ? "Unused column: " : "Unused columns: ") << quotedList(unused)
            << ". To read one, give --column HEADING=FIELD.\n";
    for (const std::string& remark : plan.remarks) out << remark << '\n';
}

} // namespace

void importResults(const Arguments& arguments, const Console& console) {
    const QString path = QString::fromStdString(arguments.otherFile);
    const auto document = arguments.dryRun ? nullptr : openForPlay(arguments, console);
    const Campaign campaign = document ? document->campaign() : readCampaign(pathIn(arguments));
    const ImportChoices choices = choicesIn(arguments, campaign.scenario());
    Workbook book;
    ImportPlan plan;
    namingFile(path, [&] {
        book = parseResults(readFile(path, limits::kFileBytes), optionalText(arguments.encoding));
        plan = planImport(campaign, book, choices);
        checkHeadings(choices, plan);
        plan.check();
        if (document) carryOut(plan, *document);
    });
    if (document) document->flush();

    if (arguments.json) {
        Json all = jsonOfPlan(plan, book[plan.worksheet], campaign.scenario());
        all["dry_run"] = arguments.dryRun;
        printJson(all, console);
        return;
    }
    using enum RowPlan::Effect;
    printPlan(plan, book[plan.worksheet], campaign.scenario(), console.out);
    console.out << (arguments.dryRun ? "Dry run, so nothing has changed. " : "")
                << "Results recorded: " << plan.count(Record)
                << ". Corrected: " << plan.count(Correct)
                << ". Battles with new notes: " << plan.notes.size()
                << ". Rows skipped: " << plan.count(Skip) << ".\n";
}

} // namespace albilande::cli
