#pragma once

#include "core/scenario.h"
#include "text/data_table.h"

#include <QAbstractTableModel>
#include <functional>

namespace albilande {

/// Those of a table's rows that are wanted, in any column's order.
class DataTableModel : public QAbstractTableModel {
public:
    using Filter = std::function<bool(const DataTable::Row&)>;

    DataTableModel(std::shared_ptr<const DataTable> table, std::shared_ptr<const Scenario> scenario,
                   QObject* parent);

    const DataTable& table() const { return *m_table; }
    const DataTable::Row& rowAt(int row) const { return *m_rows[static_cast<std::size_t>(row)]; }
    void filter(const Filter& wanted);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// With no column, as the table has them.
    void sort(int column, Qt::SortOrder order) override;

private:
    void putInOrder();

    std::shared_ptr<const DataTable> m_table;
    std::shared_ptr<const Scenario> m_scenario;
    std::vector<const DataTable::Row*> m_rows;
    int m_column = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace albilande
