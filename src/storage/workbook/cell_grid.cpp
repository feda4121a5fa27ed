#include "storage/workbook/cell_grid.h"

namespace albilande {

void CellGrid::set(CellPosition position, const QString& text) {
    const QString cell = unguarded(text.trimmed());
    m_tally->letters += static_cast<std::size_t>(text.size());
    m_tally->check();
    if (cell.isEmpty()) return;

    const auto row = static_cast<std::size_t>(position.row);
    if (row >= m_rows.size()) {
        m_tally->lines += row + 1 - m_rows.size();
        m_tally->check();
        m_rows.resize(row + 1);
    }
    QStringList& cells = m_rows[row];
    if (cells.isEmpty()) ++m_tally->filledRows;
    m_tally->cells +=
        static_cast<std::size_t>(std::max<qsizetype>(1, position.column + 1 - cells.size()));
    m_tally->check();
    if (position.column >= cells.size()) cells.resize(position.column + 1);
    cells[position.column] = cell;
}

Spreadsheet CellGrid::finish() {
    const auto cellsIn = [&](qsizetype row) { return m_rows[static_cast<std::size_t>(row)]; };
    for (const auto& [first, lastRow] : m_merged)
        for (qsizetype row = first.row + 1; row <= lastRow && row < std::ssize(m_rows); ++row) {
            ++m_tally->lines; // which bounds the work
            set({row, first.column},
                cellsIn(row).isEmpty() ? QString() : cellsIn(first.row).value(first.column));
        }
    return std::move(m_rows);
}

QString numberAsCell(double number) {
    return QString::number(number, 'g', 15);
}

QString dateAsCell(QDate date, QTime time) {
    const bool timed = time.isValid() && time != QTime(0, 0);
    return date.toString(Qt::ISODate) + (timed ? time.toString(u" HH:mm") : QString());
}

} // namespace albilande
