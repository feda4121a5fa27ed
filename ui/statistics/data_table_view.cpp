#include "ui/statistics/data_table_view.h"

#include <QKeyEvent>
#include <numeric>

namespace albilande {

DataTableView::DataTableView(std::shared_ptr<const DataTable> table,
                             std::shared_ptr<const Scenario> scenario, Opener open)
    : m_model(new DataTableModel(std::move(table), std::move(scenario), this)),
      m_open(std::move(open)) {
    setAccessibleName(m_model->table().title);
    setHorizontalHeader(dataTableHeader(this));
    setItemDelegate(dataTableDelegate(m_model->table(), this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kFigureRowHeight);
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    viewport()->setBackgroundRole(QPalette::Window);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (std::size_t column = 0; column < m_model->table().columns.size(); ++column)
        m_needs.push_back(widthNeededBy(m_model->table(), column, fontMetrics()));
    connect(m_model, &QAbstractItemModel::modelReset, this, &DataTableView::sizeRows);
    connect(this, &QTableView::doubleClicked, this, &DataTableView::openCurrent);
}

void DataTableView::fitRows(int most) {
    m_mostRows = most;
    sizeRows();
}

/// Only those near the view and at the end, as measuring all would be slow.
void DataTableView::sizeRows() {
    const int rows = m_model->rowCount();
    const int screenful = std::max(m_mostRows, viewport()->height() / kFigureRowHeight) + 1;
    for (const int top : {rowAt(0), rows})
        for (int row = std::max(0, top - screenful); row < std::min(rows, top + 2 * screenful);
             ++row) {
            int height = 0;
            for (int column = 0; column < m_model->columnCount(); ++column)
                height =
                    std::max(height, heightOfCell(m_model->table(), m_model->index(row, column),
                                                  font(), columnWidth(column)));
            setRowHeight(row, height);
        }
    if (m_mostRows == 0) return;
    int height = horizontalHeader()->sizeHint().height();
    for (int row = 0; row < std::min(m_mostRows, rows); ++row) height += rowHeight(row);
    setFixedHeight(height);
}

void DataTableView::scrollContentsBy(int across, int down) {
    QTableView::scrollContentsBy(across, down);
    sizeRows();
}

void DataTableView::openCurrent() {
    if (m_model->rowCount() > 0) m_open(m_model->rowAt(std::max(0, currentIndex().row())));
}

void DataTableView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openCurrent();
    else
        QTableView::keyPressEvent(event);
}

/// Room to spare is shared by all, or goes to a list. When it is short, the widest give way and
/// wrap, and a word is broken only when there is no other way.
void DataTableView::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width();
    std::vector<int> widths;
    std::ranges::transform(m_needs, std::back_inserter(widths), &WidthNeeded::unwrapped);
    const auto spare = [&] { return room - std::accumulate(widths.begin(), widths.end(), 0); };
    for (const bool breaksWords : {false, true})
        for (int widest = room; widest > 40 && spare() < 0; widest -= 2)
            for (std::size_t column = 0; column < widths.size(); ++column)
                widths[column] = std::min(
                    widths[column], std::max(widest, breaksWords ? 0 : m_needs[column].wrapped));
    const bool endsInList = m_model->table().columns.back().kind == DataTable::Column::Kind::List;
    const int each = std::min(spare() / static_cast<int>(widths.size()), endsInList ? 12 : room);
    for (int& width : widths) width += each;
    widths.back() += spare();
    for (int column = 0; const int width : widths) setColumnWidth(column++, width);
    QTableView::resizeEvent(event);
    sizeRows();
}

} // namespace albilande
