#pragma once

#include "maker/draft_problems.h"
#include "ui/editor/page_table.h"

#include <QTimer>

class QLabel;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace albilande {

class BalanceView;
class MapInset;
class MapPage;
class ProblemList;

/// A draft's map and other pages, beside its problems and its balance.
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
    QWidget* sidePanel(bool running);
    void addPage(EditorPage page);
    void showPage(int index);
    void refresh();
    void weigh();
    void divide();
    void leadTo(const DraftProblem& problem);

    Drafting m_drafting;
    std::vector<EditorPage> m_pages;
    std::vector<QWidget*> m_made; ///< for each page, or null until it is opened
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    MapPage* m_map;
    MapInset* m_inset;
    QLabel* m_refusal;
    QLabel* m_problemsHeading;
    ProblemList* m_problems;
    BalanceView* m_balance;
    QWidget* m_divide;
    QVBoxLayout* m_side = nullptr;
    QWidget* m_panel = nullptr;
    QTimer m_lull; ///< the forecast waits for one
};

} // namespace albilande
