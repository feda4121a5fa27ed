#pragma once

#include "render/graph.h"
#include "ui/statistics/picture_card.h"

namespace albilande {

/// A graph over the turns reads out the one under the pointer, and a click leads to its battles.
class GraphCard : public PictureCard {
public:
    GraphCard(std::shared_ptr<const Statistics> statistics, Graph graph, BattleChooser choose);

    const Graph& graph() const { return m_graph; }
    void setGraph(Graph graph);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void pointAt(QPointF position);

    Graph m_graph;
    BattleChooser m_choose;
    QPixmap m_picture; ///< all but the reading
    QRectF m_plot;
    int m_turn = 0;
    QStringList m_reading; ///< empty unless a turn is pointed at
    std::vector<int> m_battles;
};

} // namespace albilande
