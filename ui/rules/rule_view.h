#pragma once

#include "rulebook/compile.h"

#include <QPlainTextEdit>

namespace albilande {

class RuleColours;

/// A rulebook's text in colour, with numbered lines that can be marked.
class RuleView : public QPlainTextEdit {
    Q_OBJECT

public:
    RuleView();

    /// The last with no mistakes, whose own names are set apart from the language's.
    void setRulebook(const std::shared_ptr<const Rulebook>& book);
    // Lines are from 1.
    void showMistakes(const std::vector<rulebook::Mistake>& mistakes);
    void showIdleLines(std::vector<int> lines);
    void showNewLines(std::vector<int> lines);
    void goTo(int line);
    void hideNumbers();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void paintGutter(QPainter& painter, const QRectF& box) const;
    void mark();

    RuleColours* m_colours;
    QWidget* m_gutter;
    std::vector<rulebook::Mistake> m_mistakes;
    std::vector<int> m_idle;
    std::vector<int> m_new;
};

} // namespace albilande
