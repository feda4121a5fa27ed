#pragma once

#include <QTableWidget>

namespace albilande {

/// A table of counts of units, in which an empty cell is none.
class NumberGrid : public QTableWidget {
public:
    NumberGrid(const QString& name, const QStringList& rows, const QStringList& columns);

    void setNumber(std::size_t row, std::size_t column, int number);
    /// Throws Error, naming the row, for a cell that is not a count.
    int number(std::size_t row, std::size_t column);
};

} // namespace albilande
