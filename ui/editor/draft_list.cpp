#include "ui/editor/draft_list.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "text/cut_text.h"

namespace albilande {

namespace {

/// For each cell of a pasted row, the column that it goes to, if any.
using Targets = std::vector<const DraftColumn*>;

/// Empty if none of the cells is a heading.
Targets columnsHeaded(const QStringList& header, const DraftList& list) {
    Targets found;
    for (const QString& cell : header) {
        const auto column = std::ranges::find_if(list.columns, [&](const DraftColumn& each) {
            return each.set && folded(each.title) == folded(cell);
        });
        found.push_back(column == list.columns.end() ? nullptr : &*column);
    }
    return std::ranges::count(found, nullptr) < std::ssize(found) ? found : Targets();
}

Targets columnsFrom(const DraftList& list, std::size_t first) {
    Targets targets;
    for (const DraftColumn& column : list.columns | std::views::drop(first))
        targets.push_back(column.set ? &column : nullptr);
    return targets;
}

void dropBlankRows(Spreadsheet& sheet) {
    std::erase_if(sheet, [](const QStringList& row) { return row.join("").isEmpty(); });
    if (sheet.empty()) throw Error(Say::tr("copy some rows from a spreadsheet first"));
}

void writeRows(Json& draft, const DraftList& list, const Spreadsheet& sheet, const Targets& targets,
               std::size_t first) {
    if (std::ranges::any_of(targets,
                            [](const DraftColumn* each) { return each && each->ordersRows; }))
        throw Error(
            Say::tr("the rows are in the order of that column, so paste one cell at a time"));
    if (first + sheet.size() > list.rows && !list.add)
        throw Error(Say::tr("that is more rows than there are here"));
    if (first + sheet.size() > limits::kCards)
        throw Error(Say::tr("that would pass the limit of %1 rows", limits::kCards));
    for (std::size_t row = first; const QStringList& cells : sheet) {
        const bool isNew = row >= list.rows;
        if (isNew) list.add(draft, cutTo(cells.front().simplified(), 30).toStdString());
        for (qsizetype i = 0; i < std::min<qsizetype>(cells.size(), std::ssize(targets)); ++i) {
            const DraftColumn* column = targets[static_cast<std::size_t>(i)];
            try {
                if (column && (!isNew || !cells[i].isEmpty())) column->set(draft, row, cells[i]);
            } catch (const Error& error) {
                throw Error(Say::tr("nothing was pasted. In row %1, under %2: %3", row - first + 1,
                                    column->title.simplified(), error.what()));
            }
        }
        ++row;
    }
}

} // namespace

DraftList unchanging(DraftList list, bool isFixed) {
    if (isFixed) {
        list.add = nullptr;
        list.remove = nullptr;
    }
    return list;
}

void fillColumn(Json& draft, const DraftColumn& column, const Rows& rows, std::size_t model,
                const QString& text) {
    const qsizetype choice = column.choices ? column.choices(draft, model).indexOf(text) : -1;
    for (const std::size_t row : rows)
        column.set(draft, row, choice < 0 ? text : column.choices(draft, row).at(choice));
}

void appendRows(Json& draft, const DraftList& list, Spreadsheet sheet) {
    dropBlankRows(sheet);
    Targets targets = columnsHeaded(sheet.front(), list);
    if (targets.empty())
        targets = columnsFrom(list, 0);
    else
        sheet.erase(sheet.begin());
    writeRows(draft, list, sheet, targets, list.rows);
}

void pasteCells(Json& draft, const DraftList& list, Spreadsheet sheet, std::size_t row,
                std::size_t column) {
    if (!sheet.empty() && sheet.back().join("").isEmpty()) sheet.pop_back();
    for (QStringList& cells : sheet)
        if (cells.empty()) cells << QString();
    const Targets headed = sheet.size() > 1 ? columnsHeaded(sheet.front(), list) : Targets();
    if (headed.empty()) {
        writeRows(draft, list, sheet, columnsFrom(list, column), row);
    } else if (list.add) {
        appendRows(draft, list, std::move(sheet));
    } else {
        sheet.erase(sheet.begin());
        writeRows(draft, list, sheet, headed, row);
    }
}

} // namespace albilande
