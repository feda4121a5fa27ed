#pragma once

#include "maker/rules_trial.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;

namespace albilande {

class Button;
class ReferenceView;
class RulePad;
class VerdictView;

/// A rulebook being written, with ready rules to add, its mistakes, its forecast and the reference.
/// It keeps nothing itself: its owner follows `changed`.
class RulebookEditor : public QWidget {
    Q_OBJECT

public:
    /// `ground` throws Error, with the reason, while no rulebook could be tried.
    explicit RulebookEditor(std::function<ProvingGround()> ground);

    /// With nothing to undo, and no `changed`.
    void open(const QString& text);
    /// As if it had been typed.
    void replaceText(const QString& text);
    QString text() const { return m_text; }
    /// Null while the text has mistakes.
    const std::shared_ptr<const Rulebook>& rulebook() const { return m_book; }
    /// A line under the text, until that next changes.
    void showNotice(const QString& notice);
    /// For when the ground has changed.
    void weighAgain();

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* toolbar();
    void fillStartMenu(QMenu& menu);
    void startFrom(const QString& text);
    void check();
    void weigh();
    void addRule();
    void save();

    std::function<ProvingGround()> m_ground;
    QString m_text;
    std::shared_ptr<const Rulebook> m_book;
    RulePad* m_pad;
    VerdictView* m_verdict;
    ReferenceView* m_reference;
    QLabel* m_notice;
    QList<Button*> m_forSoundRules;
    QTimer m_pause; ///< in the typing, after which wars are imagined
};

} // namespace albilande
