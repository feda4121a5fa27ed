#pragma once

#include "ui/worksheet/import_lines.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace albilande {

/// What an import would do, with old beside new, and below it the whole of the chosen line.
class ImportTable : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImportTable)

public:
    /// What the player picks goes into `answers`, and then `changed` is called.
    ImportTable(ImportAnswers& answers, std::function<void()> changed);

    void showPlan(std::shared_ptr<const ImportPlan> plan, ImportLines::Filter filter);
    /// The first problem, or else the first text that is changed.
    void goToWhatMatters();

private:
    void dressVisibleLines();
    int heightFor(int line) const;
    void addBoxes(int line);
    void showWhole();

    ImportAnswers& m_answers;
    std::function<void()> m_changed;
    ImportLines* m_lines;
    QTableView* m_view;
    std::array<QLabel*, 2> m_captions{};
    std::array<QPlainTextEdit*, 2> m_wholes{};
    bool m_dressing = false;
};

} // namespace albilande
