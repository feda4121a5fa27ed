#pragma once

#include "core/ids.h"

#include <QString>
#include <optional>

namespace albilande {

/// Plain text and numbers in rows, for the window, a page or a spreadsheet.
struct DataTable {
    struct Column {
        enum class Kind : std::uint8_t { Words, Number, List };
        enum class Use : std::uint8_t { Everywhere, OnPages, InSheets };

        QString heading;
        Kind kind = Kind::Words;
        Use use = Use::Everywhere;
    };

    struct Cell {
        QString text{};
        /// Its value in a column of numbers. In any other, what it is sorted by.
        std::optional<int> number{};
        std::optional<FactionId> arms{};
    };

    struct Row {
        std::vector<Cell> cells;
        std::vector<int> battles{}; ///< that it tells of
    };

    /// Without the columns of the other use, or those in which there is nothing.
    DataTable usedFor(Column::Use use) const;

    QString title;
    std::vector<Column> columns{};
    std::vector<Row> rows{};
};

inline DataTable::Column
numbersHeaded(const QString& heading,
              DataTable::Column::Use use = DataTable::Column::Use::Everywhere) {
    return {heading, DataTable::Column::Kind::Number, use};
}

inline DataTable::Column onlyInSheets(const QString& heading) {
    return {heading, DataTable::Column::Kind::Words, DataTable::Column::Use::InSheets};
}

inline DataTable::Cell numberCell(int number) {
    return {QString::number(number), number};
}

/// Blank for 0, so that a column of nothing else is left out.
inline DataTable::Cell cellIfAny(int number) {
    return number == 0 ? DataTable::Cell() : numberCell(number);
}

} // namespace albilande
