#pragma once

#include <QTreeWidget>

namespace albilande {

/// A flat table of plain text and numbers.
QTreeWidget* listTable(const QString& name, const QStringList& headings);
QTreeWidgetItem* addRow(QTreeWidget* table, const QVariantList& cells);
void fitColumns(QTreeWidget* table);

} // namespace albilande
