#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Each side's score at the end of each turn, with a cursor to drag through the past.
class WarChart : public QWidget {
    Q_OBJECT

public:
    explicit WarChart(Game& game);

    /// Where a moment lies across the widget.
    double positionOf(std::size_t moment) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    int turnsShown() const;
    QRectF column(std::size_t turn) const;
    /// The first moment of a turn (from 0), and of the one after.
    std::pair<std::size_t, std::size_t> spanOf(std::size_t turn) const;
    void paintBars(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintYears(QPainter& painter) const;

    Game& m_game;
    QPixmap m_picture; ///< all but the cursor
};

} // namespace albilande
