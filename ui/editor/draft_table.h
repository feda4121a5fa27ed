#pragma once

#include "ui/editor/draft_model.h"
#include "ui/editor/page.h"

class QHBoxLayout;
class QLabel;
class QTableView;

namespace albilande {

class Button;

/// A list of the draft's as a spreadsheet. What is done to one row is done to all that are
/// selected.
class DraftTable : public QWidget, public ProblemSite {
    Q_OBJECT

public:
    /// Asked again after each change, since the columns follow the scenario and its rulebook.
    using ListMaker = std::function<DraftList(const Scenario&, const Json& draft)>;

    DraftTable(Drafting& drafting, ListMaker makeList);

    std::optional<std::size_t> currentRow() const;
    void addButton(QWidget* button);
    void leadTo(const DraftProblem& problem) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dressView();
    void refresh();
    void showSelection();
    void goTo(std::size_t row, int column);
    Rows selectedRows() const;
    /// Returns whether the key meant anything to the table as a whole.
    bool obey(const QKeyEvent& key);
    void add();
    void remove();
    void clear();
    void copy() const;
    void paste();
    void append();
    void askToFill();
    void pickColour(const QModelIndex& cell);

    Drafting& m_drafting;
    ListMaker m_makeList;
    DraftModel* m_model;
    QTableView* m_view;
    QLabel* m_help;
    QLabel* m_note;
    Button* m_add;
    Button* m_remove;
    Button* m_fill;
    Button* m_append;
    QHBoxLayout* m_buttons;
};

} // namespace albilande
