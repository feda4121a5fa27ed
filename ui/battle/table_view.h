#pragma once

#include "text/briefing.h"
#include "ui/game.h"

#include <QThreadPool>
#include <QWidget>

namespace albilande {

/// The table plan. While the battle waits, its cards can be picked out, dragged and turned.
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(Game& game);
    ~TableView() override;

    void setBriefing(std::shared_ptr<const Briefing> briefing, bool editable);
    void turn();
    void redeal();
    QPoint positionOf(int square) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<int> squareAt(QPointF position) const;
    void select(int square);
    void swapWith(int square);
    /// The plan takes too long to paint for a click to wait on it.
    void drawOnAWorker();

    Game& m_game;
    std::shared_ptr<const Briefing> m_briefing;
    bool m_editable = false;
    int m_selected = 2;
    std::optional<int> m_draggedOver;
    QImage m_plan;
    int m_planned = 0; ///< the battle that it shows
    bool m_stale = true;
    bool m_drawing = false;
    QThreadPool m_worker;
};

} // namespace albilande
