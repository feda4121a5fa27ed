#include "document/import/worksheet_choice.h"

#include "core/say.h"
#include "core/spelling.h"
#include "document/import/typed_result.h"

namespace albilande {

namespace {

/// Compared in the order of its members.
struct WorksheetClaim {
    bool isShownWithResults = false;
    std::size_t battles = 0; ///< that its rows name, beside a winner
    bool hasWinnerColumn = false;
    bool isShown = false;
    std::ptrdiff_t columns = 0; ///< that are used

    friend auto operator<=>(const WorksheetClaim&, const WorksheetClaim&) = default;
};

std::vector<const Candidate*> battlesMeantBy(const ResultRow& row, const BattleFinder& finder) {
    try {
        const BattleFinder::Description said = finder.describe(row);
        return said == BattleFinder::Description{} ? std::vector<const Candidate*>{}
                                                   : finder.find(said);
    } catch (const Error&) {
        return {};
    }
}

WorksheetClaim claimOf(const Worksheet& sheet, const SheetContext& context) {
    if (sheet.rows.empty()) return {};
    const SheetLayout layout(sheet, context);
    std::set<const Candidate*> battles;
    for (const ResultRow& row : layout.rowsOf(sheet, 1000)) {
        if (row[Column::Winner].isEmpty() && row[Column::Loser].isEmpty()) continue;
        // One each, so that a summary of turns does not claim every battle in them.
        for (const Candidate* battle : battlesMeantBy(row, context.finder))
            if (battles.insert(battle).second) break;
    }
    // A list of armies can look like results, if its headings are not asked.
    const bool isHeaded = std::ranges::any_of(layout.columns, [](const SheetColumn& column) {
        return saysWhoWon(column.meaning.column) && column.basis != SheetColumn::Basis::Cells;
    });
    return {!sheet.hidden && isHeaded && !battles.empty(), battles.size(), layout.hasResults(),
            !sheet.hidden, std::ranges::count_if(layout.columns, [](const SheetColumn& column) {
                return column.meaning.column != Column::Unused;
            })};
}

std::size_t worksheetNamed(const Workbook& book, const QString& name) {
    auto found = std::ranges::find(book, name, &Worksheet::name);
    if (found == book.end())
        found = std::ranges::find(book, folded(name),
                                  [](const Worksheet& sheet) { return folded(sheet.name); });
    if (found != book.end()) return static_cast<std::size_t>(found - book.begin());
    if (book[0].name.isEmpty()) throw Error(Say::tr("is not a workbook, so it has no worksheets"));
    std::vector<std::string> names;
    for (const Worksheet& sheet : book) names.push_back(sheet.name.toStdString());
    throw Error(Say::tr("has no worksheet %1%2", inQuotes(name.toStdString()),
                        hintFor(name.toStdString(), {names.begin(), names.end()})));
}

} // namespace

WorksheetChoice chooseWorksheet(const Workbook& book, const std::optional<QString>& name,
                                const SheetContext& context) {
    if (name) return {worksheetNamed(book, *name)};
    if (book.size() == 1) return {};
    std::vector<WorksheetClaim> claims;
    for (const Worksheet& sheet : book) claims.push_back(claimOf(sheet, context));
    WorksheetChoice choice{
        static_cast<std::size_t>(std::ranges::max_element(claims) - claims.begin())};
    for (std::size_t i = 0; i < claims.size(); ++i) {
        if (i == choice.index || !claims[i].isShownWithResults) continue;
        const bool isEqual =
            claims[i] == claims[choice.index] && book[i].rows != book[choice.index].rows;
        choice.alsoResults.insert(isEqual ? choice.alsoResults.begin() : choice.alsoResults.end(),
                                  i);
        choice.isTied = choice.isTied || isEqual;
    }
    return choice;
}

} // namespace albilande
