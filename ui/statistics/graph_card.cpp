#include "ui/statistics/graph_card.h"

#include "publish/statistics_graphs.h"
#include "publish/statistics_pictures.h"
#include "text/battle_words.h"

#include <QMouseEvent>

namespace albilande {

GraphCard::GraphCard(std::shared_ptr<const Statistics> statistics, Graph graph,
                     BattleChooser choose)
    : PictureCard(std::move(statistics)), m_choose(std::move(choose)) {
    setTitle(graph.title);
    setGraph(std::move(graph));
}

void GraphCard::setGraph(Graph graph) {
    m_graph = std::move(graph);
    m_picture = {};
    m_reading.clear();
    QStringList words{m_graph.note};
    for (const Graph::Series& series : m_graph.series)
        words << Words(statistics()->scenario()).of(series.side) + ' ' + series.figure;
    for (const Graph::Bar& bar : m_graph.bars) words << bar.label + ' ' + bar.figure;
    setAccessibleDescription(words.join('\n'));
    if (m_graph.isEmpty())
        offer({});
    else
        offer([figures = statistics(), drawn = m_graph] { return graphPicture(*figures, drawn); });
    update();
}

void GraphCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_picture = {};
}

void GraphCard::paintEvent(QPaintEvent*) {
    if (const QSize pixels = size() * devicePixelRatioF(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_picture);
        paintPaper(painter);
        m_plot = paintGraph(painter, rect(), m_graph, statistics()->scenario(), mapStyle(),
                            cornerWidth());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_reading.empty()) return;
    const double x = m_plot.left() + m_plot.width() * m_turn / m_graph.turns;
    painter.fillRect(QRectF(x - 0.5, m_plot.top(), 1.5, m_plot.height()), mapStyle().selected);
    paintReading(painter, {x, m_plot.top()}, m_reading);
}

void GraphCard::pointAt(QPointF position) {
    constexpr std::size_t kMostBattlesNamed = 4;
    m_reading.clear();
    m_battles.clear();
    if (!m_plot.isEmpty() && m_plot.adjusted(-12, 0, 12, 28).contains(position)) {
        std::tie(m_turn, m_reading) =
            StatisticsGraphs(*statistics())
                .readingOf(m_graph,
                           m_graph.turns * (position.x() - m_plot.left()) / m_plot.width());
        const BattleWords words{Words(statistics()->scenario())};
        for (const BattleRecord* battle : statistics()->battles) {
            if (battle->turn != m_turn) continue;
            m_battles.push_back(battle->number());
            if (m_battles.size() <= kMostBattlesNamed) m_reading << words.title(*battle);
        }
        if (m_battles.size() > kMostBattlesNamed)
            m_reading << tr("and %1 more").arg(m_battles.size() - kMostBattlesNamed);
    }
    setCursor(m_battles.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void GraphCard::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->position());
}

void GraphCard::mouseReleaseEvent(QMouseEvent* event) {
    pointAt(event->position());
    if (!m_battles.empty()) m_choose(QString(m_reading.front()), std::vector(m_battles));
}

void GraphCard::leaveEvent(QEvent*) {
    m_reading.clear();
    update();
}

} // namespace albilande
