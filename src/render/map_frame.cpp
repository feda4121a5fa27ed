#include "render/map_frame.h"

#include "core/alongside.h"
#include "render/shield.h"

#include <QtMath>

namespace albilande {
namespace {

/// As many as can be painted in full without holding up the window.
constexpr std::size_t kMostRegionsRepainted = 8;

} // namespace

MapFrame::MapFrame(MapShot shot, Board board)
    : m_shot(std::move(shot)),
      m_board(std::move(board)),
      m_labels(m_shot.map->labels(m_shot.view)),
      m_ground(blankImage(m_shot.view.size, QImage::Format_RGB32)),
      m_ink(blankImage(m_shot.view.size, QImage::Format_ARGB32_Premultiplied)) {
    const MapPainter& map = *m_shot.map;
    auto grounding = alongside([&] {
        QPainter ground(&m_ground);
        const Canvas canvas{ground, m_shot.view, m_shot.style};
        map.paintSea(canvas);
        for (const PlaceId place : map.atlas().regions.ids())
            map.paintRegion(canvas, place, map.holding(m_board, place));
    });
    QPainter ink(&m_ink);
    map.paintInk({ink, m_shot.view, m_shot.style}, m_labels);
    drawShields();
    grounding.get();
}

bool MapFrame::isFinishedFor(const Board& board) const {
    return !m_sketchy && changesTo(board).size() <= kMostRegionsRepainted;
}

void MapFrame::setBoard(const Board& board, bool maySketch) {
    const auto changes = changesTo(board);
    if (changes.empty()) return;
    m_sketchy = maySketch && !isFinishedFor(board);
    m_board = board;

    const MapPainter& map = *m_shot.map;
    QPainter ground(&m_ground);
    const Canvas canvas{ground, m_shot.view, m_shot.style};
    for (const PlaceId place : changes) {
        if (m_sketchy)
            map.sketchRegion(canvas, place, map.holding(board, place));
        else
            map.paintRegion(canvas, place, map.holding(board, place));
    }
}

void MapFrame::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    if (canvas.view == m_shot.view) {
        paintLayers(painter);
        return;
    }
    const double stretch = canvas.view.scale / m_shot.view.scale;
    const QRectF covered(canvas.view.toScreen(m_shot.view.toAtlas({})), m_shot.view.size * stretch);
    if (!covered.contains(canvas.view.rect())) sketchOutside(canvas, covered);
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

std::vector<PlaceId> MapFrame::changesTo(const Board& board) const {
    const MapPainter& map = *m_shot.map;
    std::vector<PlaceId> changes;
    for (const PlaceId place : map.atlas().regions.ids())
        if (map.holding(board, place) != map.holding(m_board, place)) changes.push_back(place);
    return changes;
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

void MapFrame::sketchOutside(const Canvas& canvas, const QRectF& covered) const {
    const MapPainter& map = *m_shot.map;
    canvas.painter.fillRect(canvas.view.rect(), map.scenario().form == MapForm::Regions
                                                    ? canvas.style.sea
                                                    : canvas.style.paper);
    for (const PlaceId place : map.atlas().regions.ids())
        if (!covered.contains(canvas.view.toScreen(map.atlas().regions[place].bounds)))
            map.sketchRegion(canvas, place, map.holding(m_board, place));
}

void MapFrame::paintLayers(QPainter& painter) const {
    painter.drawImage(QPointF(), m_ground);
    painter.drawImage(QPointF(), m_ink);
    m_shot.map->paintRings({painter, m_shot.view, m_shot.style}, m_board);
    for (const MapLabel& label : m_labels)
        if (const auto holder = m_shot.map->holding(m_board, label.place).holder;
            holder && !label.shield.isEmpty())
            painter.drawImage(label.shield.topLeft(), m_shields[*holder]);
}

} // namespace albilande
