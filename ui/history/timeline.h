#pragma once

#include "ui/game.h"

#include <QTimer>
#include <QWidget>

namespace albilande {

class Button;

/// The war's chart, and the ways to step and play through it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Game& game);

    /// Forwards for 1, and back for -1.
    void stepEvent(int direction);
    void stepTurn(int direction);
    /// From the start, if the present is being shown.
    void togglePlaying();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void playOn();
    void stop();

    Game& m_game;
    QTimer m_player;
    bool m_stepping = false;
    Button* m_play;
};

} // namespace albilande
