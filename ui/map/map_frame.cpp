#include "ui/map/map_frame.h"

#include "render/shield.h"

#include <QtMath>

namespace albilande {

MapFrame::MapFrame(MapShot shot, Board board)
    : m_shot(std::move(shot)),
      m_board(std::move(board)),
      m_labels(m_shot.map->labels(m_shot.view)),
      m_ground(blankImage(m_shot.view.size, QImage::Format_RGB32)),
      m_ink(blankImage(m_shot.view.size, QImage::Format_ARGB32_Premultiplied)) {
    const MapPainter& map = *m_shot.map;
    QPainter ground(&m_ground);
    const Canvas canvas{ground, m_shot.view, m_shot.style};
    map.paintSea(canvas);
    for (const PlaceId place : map.atlas().regions.ids())
        map.paintRegion(canvas, place, map.holding(m_board, place));

    QPainter ink(&m_ink);
    map.paintInk({ink, m_shot.view, m_shot.style}, m_labels);
    drawShields();
}

void MapFrame::setBoard(const Board& board) {
    if (board.holdings == m_board.holdings) return;
    const MapPainter& map = *m_shot.map;
    QPainter ground(&m_ground);
    const Canvas canvas{ground, m_shot.view, m_shot.style};
    for (const PlaceId place : map.atlas().regions.ids())
        if (const Holding holding = map.holding(board, place);
            holding != map.holding(m_board, place))
            map.paintRegion(canvas, place, holding);
    m_board = board;
}

void MapFrame::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    if (canvas.view == m_shot.view) {
        paintLayers(painter);
        return;
    }
    const double stretch = canvas.view.scale / m_shot.view.scale;
    const QRectF covered(canvas.view.toScreen(m_shot.view.toAtlas({})), m_shot.view.size * stretch);
    if (!covered.contains(canvas.view.rect())) {
        painter.fillRect(canvas.view.rect(), canvas.style.sea);
        m_shot.map->paintSketch(canvas, m_board, covered);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // with it, Qt stretches images slowly
    painter.translate(covered.topLeft().toPoint());
    painter.scale(stretch, stretch);
    paintLayers(painter);
    painter.restore();
}

QImage MapFrame::blankImage(QSizeF size, QImage::Format format) const {
    const QSizeF pixels = size.expandedTo({1, 1}) * m_shot.pixelRatio;
    QImage image(qCeil(pixels.width()), qCeil(pixels.height()), format);
    image.setDevicePixelRatio(m_shot.pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

void MapFrame::drawShields() {
    const Scenario& scenario = m_shot.map->scenario();
    const QRectF box(0, 0, shieldHeight(m_shot.view), shieldHeight(m_shot.view));
    for (const FactionId faction : scenario.factions.ids()) {
        m_shields.push_back(blankImage(box.size(), QImage::Format_ARGB32_Premultiplied));
        QPainter painter(&m_shields.back());
        paintShield(painter, box, scenario, faction);
    }
}

void MapFrame::paintLayers(QPainter& painter) const {
    painter.drawImage(QPointF(), m_ground);
    painter.drawImage(QPointF(), m_ink);
    for (const MapLabel& label : m_labels)
        painter.drawImage(label.shield.topLeft(),
                          m_shields[m_shot.map->holding(m_board, label.place).holder]);
}

} // namespace albilande
