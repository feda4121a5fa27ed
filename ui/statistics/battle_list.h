#pragma once

#include "ui/statistics/data_table_view.h"
#include "ui/statistics/desk.h"

class QLabel;
class QLineEdit;

namespace albilande {

class Button;

/// Every battle, or those that are searched for or chosen on another page.
class BattleList : public QWidget {
    Q_OBJECT

public:
    BattleList(std::shared_ptr<const DataTable> table, Game& game,
               const std::function<void(int)>& open);

    /// With no battles, it shows them all.
    void showOnly(const QString& name, std::vector<int> battles);

private:
    void refresh();

    DataTableView* m_view;
    QLineEdit* m_search;
    QLabel* m_count;
    Button* m_all;
    Button* m_open;
    QString m_name;
    std::vector<int> m_chosen; ///< in order
};

} // namespace albilande
