#pragma once

#include "storage/spreadsheet.h"

#include <QDateTime>

namespace albilande {

/// Counted from 0.
struct CellPosition {
    qsizetype row = 0;
    qsizetype column = 0;
};

/// Gathers a worksheet's cells, which may come in any order. Throws Error past a limit.
class CellGrid {
public:
    explicit CellGrid(SheetTally& tally) : m_tally(&tally) {}

    /// A blank takes no room.
    void set(CellPosition position, const QString& text);
    /// A cell that is merged down to `lastRow` speaks for each of those rows that has anything.
    void merge(CellPosition first, qsizetype lastRow) { m_merged.emplace_back(first, lastRow); }
    Spreadsheet finish();

private:
    SheetTally* m_tally;
    Spreadsheet m_rows;
    std::vector<std::pair<CellPosition, qsizetype>> m_merged;
};

/// To the 15 figures that a spreadsheet shows.
QString numberAsCell(double number);
/// "2026-03-14", with the time if it has one.
QString dateAsCell(QDate date, QTime time);

} // namespace albilande
