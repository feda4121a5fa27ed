#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Who is on which side, and how much each holds.
class StandingsView : public QWidget {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 25;

    explicit StandingsView(const Game& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Game& m_game;
    std::vector<FactionStanding> m_rows;
};

} // namespace albilande
