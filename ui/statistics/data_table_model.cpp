#include "ui/statistics/data_table_model.h"

#include "ui/widgets/arms_icon.h"

namespace albilande {

namespace {

Qt::Alignment alignmentOfFigures(const DataTable::Column& column) {
    return Qt::AlignVCenter
           | (column.kind == DataTable::Column::Kind::Number ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

DataTableModel::DataTableModel(std::shared_ptr<const DataTable> table,
                               std::shared_ptr<const Scenario> scenario, QObject* parent)
    : QAbstractTableModel(parent), m_table(std::move(table)), m_scenario(std::move(scenario)) {
    filter([](const DataTable::Row&) { return true; });
}

void DataTableModel::filter(const Filter& wanted) {
    beginResetModel();
    m_rows.clear();
    for (const DataTable::Row& row : m_table->rows)
        if (wanted(row)) m_rows.push_back(&row);
    putInOrder();
    endResetModel();
}

void DataTableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_column = column;
    m_order = order;
    putInOrder();
    endResetModel();
}

void DataTableModel::putInOrder() {
    std::ranges::sort(m_rows);
    if (m_column < 0 || std::cmp_greater_equal(m_column, m_table->columns.size())) return;
    const auto column = static_cast<std::size_t>(m_column);
    std::ranges::stable_sort(m_rows, [&](const DataTable::Row* one, const DataTable::Row* other) {
        if (m_order == Qt::DescendingOrder) std::swap(one, other);
        const DataTable::Cell& first = one->cells[column];
        const DataTable::Cell& second = other->cells[column];
        if (first.number || second.number) return first.number < second.number;
        return first.text != second.text && first.text.localeAwareCompare(second.text) < 0;
    });
}

int DataTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int DataTableModel::columnCount(const QModelIndex&) const {
    return static_cast<int>(m_table->columns.size());
}

QVariant DataTableModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.column());
    const DataTable::Cell& cell = rowAt(index.row()).cells[column];
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::DecorationRole:
        return cell.arms ? QVariant(armsIcon(*m_scenario, *cell.arms, 18)) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOfFigures(m_table->columns[column]).toInt();
    case Qt::ToolTipRole:
        return cell.text.size() < 12 ? QVariant()
                                     : QVariant("<p>" + cell.text.left(1500).toHtmlEscaped());
    default: return {};
    }
}

QVariant DataTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    const DataTable::Column& column = m_table->columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole) return alignmentOfFigures(column).toInt();
    return role == Qt::DisplayRole ? QVariant(column.heading) : QVariant();
}

} // namespace albilande
