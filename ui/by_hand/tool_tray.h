#pragma once

#include "ui/game.h"

#include <QWidget>

class QGridLayout;

namespace albilande {

class Button;

/// The tools of a step by hand, with the rulebook's actions and the player's tables under them.
class ToolTray : public QWidget {
    Q_OBJECT

public:
    explicit ToolTray(Game& game);

    /// Only while the rules wait at such a step.
    void refresh();
    /// What there is to do, in a sentence.
    QString invitation() const;

signals:
    /// An option of the question.
    void taken(std::size_t option);

private:
    void giveBattle();
    void addTools();
    void addActions();

    Game& m_game;
    QGridLayout* m_tools;
    QGridLayout* m_actions;
    Button* m_fight;
    std::optional<QStringList> m_labels; ///< of the actions that have buttons
};

} // namespace albilande
