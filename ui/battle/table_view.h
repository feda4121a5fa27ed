#pragma once

#include "text/briefing.h"
#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// The table plan. While the battle waits, its cards can be picked out, dragged and turned.
class TableView : public QWidget {
    Q_OBJECT

public:
    explicit TableView(Game& game);

    /// The briefing must outlive its use here.
    void setBriefing(const Briefing* briefing, bool editable);
    void turn();
    void redeal();
    QPoint positionOf(int square) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<int> squareAt(QPointF position) const;
    void select(int square);
    void swapWith(int square);

    Game& m_game;
    const Briefing* m_briefing = nullptr;
    bool m_editable = false;
    int m_selected = 2;
    std::optional<int> m_draggedOver;
};

} // namespace albilande
