#include "storage/data_sheets.h"

#include "core/limits.h"
#include "core/say.h"
#include "plugins/workbook/workbook_plugin.h"
#include "storage/files.h"
#include "storage/plugin.h"
#include "storage/spreadsheet.h"
#include "text/cut_text.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace albilande {

namespace {

bool isFigure(const DataTable& table, const DataTable::Row& row, std::size_t column) {
    return table.columns[column].kind == DataTable::Column::Kind::Number
           && row.cells[column].number;
}

/// A cell holds 32,767 letters, and escapes can double a text.
std::string cutToACell(const QString& text) {
    constexpr qsizetype kLongest = 16'000;
    if (text.size() <= kLongest) return workbookText(text);
    return workbookText(cutTo(text, kLongest) + u'…');
}

DataSheet dataSheetOf(const DataTable& table) {
    DataSheet sheet{table.title.toStdString(), {{}}, {}};
    for (const DataTable::Column& column : table.columns) {
        sheet.rows[0].emplace_back(cutToACell(column.heading));
        sheet.widths.push_back(static_cast<double>(column.heading.size() + 5));
    }
    for (const DataTable::Row& row : table.rows) {
        auto& cells = sheet.rows.emplace_back();
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const DataTable::Cell& cell = row.cells[column];
            if (isFigure(table, row, column))
                cells.emplace_back(*cell.number);
            else
                cells.emplace_back(cutToACell(cell.text));
            sheet.widths[column] = std::min(
                60.0, std::max(sheet.widths[column], static_cast<double>(cell.text.size() + 2)));
        }
    }
    return sheet;
}

} // namespace

QByteArray dataCsv(const std::vector<DataTable>& tables) {
    QStringList blocks;
    for (const DataTable& table : tables) {
        QStringList cells;
        for (const DataTable::Column& column : table.columns) cells << csvCell(column.heading);
        QString block = csvCell(table.title) + "\r\n" + cells.join(',') + "\r\n";
        for (const DataTable::Row& row : table.rows) {
            cells.clear();
            for (std::size_t column = 0; const DataTable::Cell& cell : row.cells)
                cells << (isFigure(table, row, column++) ? cell.text : csvCell(cell.text));
            block += cells.join(',') + "\r\n";
        }
        blocks << block;
    }
    return csvOf({}) + blocks.join("\r\n").toUtf8();
}

QByteArray dataWorkbook(const std::vector<DataTable>& tables) {
    std::vector<DataSheet> sheets;
    sheets.reserve(tables.size());
    for (const DataTable& table : tables) sheets.push_back(dataSheetOf(table));
    return writtenWorkbook([&](const std::string& path, const std::string& folder) {
        plugin<WorkbookPlugin>().write(sheets, path, folder);
    });
}

std::string workbookText(QString text) {
    // The library does not guard text that looks like the format's own escapes.
    static const QRegularExpression kEscapeLike("_(?=x[0-9A-Fa-f]{4}_)");
    return text.remove(QChar::Null).replace(kEscapeLike, "_x005F_").toStdString();
}

QByteArray
writtenWorkbook(const std::function<void(const std::string&, const std::string&)>& write) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("workbook.xlsx");
    try {
        if (!folder.isValid()) throw Error(folder.errorString().toStdString());
        write(path.toStdString(), folder.path().toStdString());
    } catch (const std::runtime_error& error) {
        throw Error(Say::tr("could not be written: %1", error.what()));
    }
    return readFile(path, limits::kSaveBytes);
}

} // namespace albilande
