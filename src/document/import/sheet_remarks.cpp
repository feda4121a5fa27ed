#include "document/import/sheet_remarks.h"

#include "core/say.h"
#include "core/spelling.h"
#include "text/words.h"

#include <QRegularExpression>

namespace albilande {

namespace {

/// A spreadsheet makes a date of "3-1" as it is typed, and which number came first is lost.
const RowPlan* firstWithScoreAsDate(const std::vector<RowPlan>& rows) {
    static const QRegularExpression kDate(R"((\A|; )(\d{4}-\d\d-\d\d|\d\d?-[A-Z][a-z]{2})\z)");
    for (const RowPlan& row : rows)
        for (const TextChange& change : row.changes)
            if (change.column != Column::Date && change.column != Column::Notes
                && change.after != change.before && change.after.contains(kDate))
                return &row;
    return nullptr;
}

void remarkOnWorksheets(std::vector<std::string>& remarks, const Workbook& book,
                        const WorksheetChoice& choice) {
    QStringList others;
    for (std::size_t i = 0; i < book.size(); ++i)
        if (i != choice.index && !book[i].rows.empty() && book[i].name != kWinnersWorksheet
            && std::ranges::count(choice.alsoResults, i) == 0)
            others << book[i].name;
    if (!others.isEmpty())
        remarks.push_back(others.size() == 1
                              ? Say::tr("The worksheet %1 is not read.", quotedList(others))
                              : Say::tr("The worksheets %1 are not read.", quotedList(others)));
    others.clear();
    for (const std::size_t index : choice.alsoResults) others << book[index].name;
    if (!others.isEmpty() && !choice.isTied)
        remarks.push_back(Say::tr("There are results in %1 too. Import each worksheet in turn.",
                                  quotedList(others)));
}

} // namespace

std::vector<std::string> remarksOn(const Workbook& book, const WorksheetChoice& choice,
                                   const SheetLayout& layout, const std::vector<RowPlan>& rows) {
    const Worksheet& sheet = book[choice.index];
    std::vector<std::string> remarks;
    remarkOnWorksheets(remarks, book, choice);
    if (!std::ranges::all_of(std::span(sheet.rows).first(layout.top), &QStringList::isEmpty))
        remarks.push_back(
            Say::tr("What is above row %1 is taken for a title, and is not read.", layout.top + 1));
    if (sheet.hasComments)
        remarks.push_back(Say::tr("Comments that are pinned to cells are not read."));
    if (sheet.failedFormulas > 0)
        remarks.push_back(
            sheet.failedFormulas == 1
                ? Say::tr("One formula has an error or no saved result, and is read as empty.")
                : Say::tr("%1 formulas have an error or no saved result, and are read as empty.",
                          sheet.failedFormulas));
    if (const RowPlan* row = firstWithScoreAsDate(rows))
        remarks.push_back(
            Say::tr("In row %1 the spreadsheet seems to have turned a score into a date. "
                    "Format such cells as text, and type them again.",
                    row->row.number));
    return remarks;
}

std::string quotedList(const QStringList& names) {
    QStringList quoted;
    for (const QString& name : names) quoted << Words::of(inQuotes(name.toStdString()));
    return Words::list(quoted).toStdString();
}

} // namespace albilande
