#include "ui/widgets/table.h"

namespace albilande {

QTreeWidget* listTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    return table;
}

QTreeWidgetItem* addRow(QTreeWidget* table, const QVariantList& cells) {
    auto* row = new QTreeWidgetItem;
    for (int column = 0; column < cells.size(); ++column)
        row->setData(column, Qt::DisplayRole, cells[column]);
    row->setSizeHint(std::max(0, table->columnCount() - 1),
                     {40, table->fontMetrics().height() + 12});
    table->addTopLevelItem(row);
    return row;
}

void fitColumns(QTreeWidget* table) {
    for (int column = 0; column + 1 < table->columnCount(); ++column) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, std::min(table->columnWidth(column) + 12, 320));
    }
}

} // namespace albilande
