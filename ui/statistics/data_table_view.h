#pragma once

#include "ui/statistics/data_table_look.h"
#include "ui/statistics/data_table_model.h"

#include <QTableView>

namespace albilande {

/// A table that wraps to fit its width, and is sorted by a click on a heading.
class DataTableView : public QTableView {
public:
    using Opener = std::function<void(const DataTable::Row&)>;

    /// `open` is for a double click on a row, or Enter.
    DataTableView(std::shared_ptr<const DataTable> table, std::shared_ptr<const Scenario> scenario,
                  Opener open);

    DataTableModel& figures() const { return *m_model; }
    /// Only as tall as its rows, up to so many.
    void fitRows(int most);
    void openCurrent();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void sizeRows();

    DataTableModel* m_model;
    Opener m_open;
    std::vector<WidthNeeded> m_needs; ///< for each column
    int m_mostRows = 0;               ///< none if it takes the height that it is given
};

} // namespace albilande
