#pragma once

#include "text/data_table.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

// How a table's headings and cells are painted, and the room that they take.
namespace albilande {

/// With one line of text.
inline constexpr int kFigureRowHeight = 28;

struct WidthNeeded {
    int unwrapped = 0;
    int wrapped = 0; ///< for its heading and its longest word
};

QHeaderView* dataTableHeader(QWidget* parent);
/// It refers to the table.
QAbstractItemDelegate* dataTableDelegate(const DataTable& table, QObject* parent);

WidthNeeded widthNeededBy(const DataTable& table, std::size_t column, const QFontMetrics& metrics);
int heightOfCell(const DataTable& table, const QModelIndex& cell, const QFont& font, int width);

} // namespace albilande
