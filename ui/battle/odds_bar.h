#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Each side's chance in a battle, as dice would settle it.
class OddsBar : public QWidget {
    Q_OBJECT

public:
    explicit OddsBar(const Game& game);

    void setBattle(const Battle& battle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Game& m_game;
    std::array<FactionId, 2> m_sides{};
    int m_percent = 50; ///< the attacker's
};

} // namespace albilande
