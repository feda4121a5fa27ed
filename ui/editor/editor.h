#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTabWidget;
class QVBoxLayout;

namespace albilande {

class BalanceView;
class DraftTable;
class MapPage;

/// A draft's map and tables, beside its problems and its balance.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// `running` is for the scenario of a campaign that has begun.
    Editor(Json draft, bool running);
    ~Editor() override;

    Drafting& drafting() { return m_drafting; }
    /// At the foot of the side panel.
    void addControl(QWidget* control);

private:
    void addTables(bool running);
    void refresh();
    void showSelection();
    void jumpTo(const QString& problem);

    Drafting m_drafting;
    QTabWidget* m_pages;
    MapPage* m_map;
    std::vector<DraftTable*> m_tables;
    QLineEdit* m_name;
    QLabel* m_refusal;
    QLabel* m_problemsHeading;
    QListWidget* m_problems;
    BalanceView* m_balance;
    QVBoxLayout* m_side;
};

} // namespace albilande
