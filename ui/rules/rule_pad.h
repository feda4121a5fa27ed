#pragma once

#include "ui/rules/rule_view.h"

class QCompleter;
class QStringListModel;

namespace albilande {

/// Where a rulebook is typed. It keeps the indenting, and offers to finish each word.
class RulePad : public RuleView {
    Q_OBJECT

public:
    RulePad();

    /// As one step that can be undone.
    void replaceText(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Whether the list of words has used the key up.
    bool answerOffer(int key, bool isEnter);
    QString indentStep() const;
    void breakLine();
    /// Of every line in the selection.
    void shiftLines(bool inwards);
    bool isInIndent() const;
    void offerWords(bool isAskedFor);
    void takeWord(const QString& word);

    QStringListModel* m_words;
    QCompleter* m_completer;
    QString m_typed; ///< what the word that is taken will replace
};

} // namespace albilande
