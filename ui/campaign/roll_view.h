#pragma once

#include "text/news.h"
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
    void paintSeries(QPainter& painter, const QRectF& box) const;

    const Game& m_game;
    std::optional<std::size_t> m_moment; ///< that the news is of
    News m_news;
    QWidget* m_dice;
    QWidget* m_series;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace albilande
