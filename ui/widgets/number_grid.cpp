#include "ui/widgets/number_grid.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

#include <QHeaderView>

namespace albilande {

NumberGrid::NumberGrid(const QString& name, const QStringList& rows, const QStringList& columns)
    : QTableWidget(static_cast<int>(rows.size()), static_cast<int>(columns.size())) {
    setAccessibleName(name);
    setTabKeyNavigation(false);
    setHorizontalHeaderLabels(columns);
    setVerticalHeaderLabels(rows);
    horizontalHeader()->setMinimumSectionSize(80);
    resizeColumnsToContents();
}

void NumberGrid::setNumber(std::size_t row, std::size_t column, int number) {
    setItem(static_cast<int>(row), static_cast<int>(column),
            new QTableWidgetItem(QString::number(number)));
}

int NumberGrid::number(std::size_t row, std::size_t column) {
    setCurrentItem(nullptr); // which takes in a cell that is still being typed
    const QTableWidgetItem* cell = item(static_cast<int>(row), static_cast<int>(column));
    const std::string typed = cell ? cell->text().trimmed().toStdString() : std::string();
    const auto units = typed.empty() ? 0 : parseInteger(typed);
    if (!units || *units < 0 || *units > limits::kUnitsOnTheTable)
        throw Error(verticalHeaderItem(static_cast<int>(row))->text().toStdString() + ": "
                    + Say::tr("%1 is not a number of units from 0 to %2", inQuotes(typed),
                              limits::kUnitsOnTheTable));
    return *units;
}

} // namespace albilande
