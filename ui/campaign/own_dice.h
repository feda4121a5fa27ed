#pragma once

#include "ui/game.h"

#include <QLineEdit>

namespace albilande {

/// Where the player types what real dice show. Enter gives that to the roll that is asked for.
class OwnDice : public QLineEdit {
    Q_OBJECT

public:
    explicit OwnDice(Game& game);

signals:
    void answered();

private:
    void enter();

    Game& m_game;
};

} // namespace albilande
