#include "document/result_import.h"

#include "core/say.h"
#include "core/spelling.h"
#include "document/import/row_planner.h"
#include "document/import/sheet_remarks.h"
#include "document/import/typed_result.h"

namespace albilande {

namespace {

std::map<std::string, std::string> laidOver(std::map<std::string, std::string> chosen,
                                            const std::map<std::string, std::string>& remembered) {
    chosen.insert(remembered.begin(), remembered.end());
    return chosen;
}

bool mayStandInTheWay(const ResultCell& cell, const RowPlan& row) {
    const Column column = cell.meaning.column;
    if (saysWhoWon(column)) return row.hasUnknownName && cell.text == row.row[column];
    return row.effect == RowPlan::Effect::Problem && !row.battle;
}

/// Those that stand in a row's way, and those that the player has explained.
std::vector<Nickname> nicknamesIn(const ImportPlan& plan, const KnownNames& names) {
    std::vector<Nickname> found;
    QSet<QString> seen;
    std::set<std::string> keys;
    for (const RowPlan& row : plan.rows) {
        for (const ResultCell& cell : row.row.cells) {
            const Column column = cell.meaning.column;
            if (column != Column::Attacker && column != Column::Defender && !saysWhoWon(column))
                continue;
            const bool isInTheWay = mayStandInTheWay(cell, row);
            if (!isInTheWay && (plan.aliases.empty() || seen.contains(cell.text))) continue;
            seen << cell.text;
            const TypedResult said = readResult(cell.text, names);
            const std::string key = folded(said.name).toStdString();
            const bool isAlias = names.isAlias(said.name);
            if ((isAlias || (isInTheWay && !said.known)) && keys.insert(key).second)
                found.push_back({said.name, key, isAlias ? plan.aliases.at(key) : ""});
        }
    }
    return found;
}

std::string problemWith(const SheetLayout& layout, const Workbook& book,
                        const WorksheetChoice& choice) {
    if (choice.isTied)
        return Say::tr("the worksheets %1 and %2 both have results; choose one (--sheet)",
                       inQuotes(book[choice.index].name.toStdString()),
                       inQuotes(book[choice.alsoResults[0]].name.toStdString()));
    if (layout.hasResults()) return {};
    return Say::tr(
        R"(no "winner" column was found; say which it is (--column), or give the columns headings such as: code, winner, notes)");
}

std::string adviceOn(const RowPlan& row) {
    if (row.hasUnknownName) return Say::tr(" (or give --alias NAME=FACTION)");
    return row.resultBefore.empty() ? "" : Say::tr("; mend the row, or give --correct");
}

} // namespace

int ImportPlan::count(RowPlan::Effect effect) const {
    return static_cast<int>(std::ranges::count(rows, effect, &RowPlan::effect));
}

QStringList ImportPlan::unusedColumns() const {
    QStringList headings;
    for (const SheetColumn& column : columns)
        if (column.meaning.column == Column::Unused) headings << column.heading;
    return headings;
}

void ImportPlan::check() const {
    constexpr int kMostShown = 30;
    std::string lines = problem.empty() ? "" : problem + '\n';
    int shown = 0;
    for (const RowPlan& row : rows)
        if (row.effect == RowPlan::Effect::Problem && ++shown <= kMostShown)
            lines += Say::tr("row %1: %2%3\n", row.row.number, row.message, adviceOn(row));
    if (shown > kMostShown)
        lines += Say::tr("and %1 more rows have problems\n", shown - kMostShown);
    if (lines.empty()) return;
    if (const QStringList unused = unusedColumns(); !unused.isEmpty())
        lines += Say::tr("not used: %1\n", quotedList(unused));
    throw Error(lines + Say::tr("nothing has been imported"));
}

ImportPlan planImport(const Campaign& campaign, const Workbook& book,
                      const ImportChoices& choices) {
    const Notebook& notebook = campaign.notebook();
    ImportPlan plan;
    plan.answers = laidOver(choices.answers, notebook.importAnswers);
    plan.aliases = laidOver(choices.aliases, notebook.importAliases);
    std::erase_if(plan.aliases, [](const auto& alias) { return alias.second.empty(); });
    const KnownNames names(campaign.scenario(), plan.aliases);
    const BattleFinder finder(campaign, names);
    const SheetContext context{names, finder, notebook.importColumns, choices.columns};

    const WorksheetChoice choice = chooseWorksheet(book, choices.worksheet, context);
    const Worksheet& sheet = book[choice.index];
    const SheetLayout layout(sheet, context);
    plan.worksheet = choice.index;
    plan.columns = layout.columns;
    plan.meanings = notebook.importColumns;
    for (const SheetColumn& column : layout.columns)
        if (column.basis == SheetColumn::Basis::Player)
            plan.meanings[column.key] = wordFor(column.meaning, campaign.scenario());
    plan.needsWorksheet = choice.isTied;
    plan.problem = problemWith(layout, book, choice);
    if (plan.problem.empty()) planRows(plan, layout.rowsOf(sheet), campaign, context, choices);
    plan.nicknames = nicknamesIn(plan, names);
    plan.remarks = remarksOn(book, choice, layout, plan.rows);
    return plan;
}

void carryOut(const ImportPlan& plan, Document& document) {
    plan.check();
    std::map<int, CorrectResult> corrections;
    std::map<int, const RowPlan*> results;
    for (const RowPlan& row : plan.rows) {
        if (row.effect == RowPlan::Effect::Correct)
            corrections[*row.battle] = {*row.battle, row.winner, row.toll.grade};
        if (row.effect == RowPlan::Effect::Record) results[*row.battle] = &row;
    }
    document.act([&](Recorder& recorder) {
        for (const auto& [battle, correction] : corrections) recorder.play(correction);
        // A raid has a later number than its battle, and must be recorded before it.
        for (const auto& [battle, row] : results | std::views::reverse) {
            const RowToll& toll = row->toll;
            // Or else any that were named before would count instead.
            if (toll.tellsOfLosses && !recorder.now().book().waiting(battle).lost.empty())
                recorder.play(NameLosses{battle, toll.lost});
            recorder.play(RecordResult{
                battle, row->winner, {}, toll.grade.value_or(Grade::Clear), toll.lost});
        }
        for (const auto& [code, notes] : plan.notes) recorder.changeNotes(code, notes);
    });
    const Notebook& kept = document.campaign().notebook();
    if (plan.answers != kept.importAnswers || plan.meanings != kept.importColumns
        || plan.aliases != kept.importAliases)
        document.annotate([&](Notebook& notebook) {
            notebook.importAnswers = plan.answers;
            notebook.importColumns = plan.meanings;
            notebook.importAliases = plan.aliases;
        });
}

} // namespace albilande
