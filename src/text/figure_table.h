#pragma once

#include "core/ids.h"

#include <QString>
#include <optional>

namespace albilande {

/// Plain text and numbers in rows, for the window, a page or a spreadsheet.
struct FigureTable {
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
    FigureTable usedFor(Column::Use use) const;

    QString title;
    std::vector<Column> columns{};
    std::vector<Row> rows{};
};

inline FigureTable::Column
numbersHeaded(const QString& heading,
              FigureTable::Column::Use use = FigureTable::Column::Use::Everywhere) {
    return {heading, FigureTable::Column::Kind::Number, use};
}

inline FigureTable::Column onlyInSheets(const QString& heading) {
    return {heading, FigureTable::Column::Kind::Words, FigureTable::Column::Use::InSheets};
}

inline FigureTable::Cell numberCell(int number) {
    return {QString::number(number), number};
}

/// Blank for 0, so that a column of nothing else is left out.
inline FigureTable::Cell cellIfAny(int number) {
    return number == 0 ? FigureTable::Cell() : numberCell(number);
}

} // namespace albilande
