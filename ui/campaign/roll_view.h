#pragma once

#include "ui/game.h"

#include <QWidget>

class QLabel;

namespace albilande {

/// What the last action came to: its dice as they fell, each modifier, and what was needed.
class RollView : public QWidget {
    Q_OBJECT

public:
    explicit RollView(const Game& game);

private:
    void refresh();
    void paintDice(QPainter& painter, const QRectF& box) const;

    const Game& m_game;
    std::optional<Rolled> m_roll;
    std::optional<FactionId> m_roller;
    QWidget* m_dice;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace albilande
