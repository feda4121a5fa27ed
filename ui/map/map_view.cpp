#include "ui/map/map_view.h"

#include "cartography/attack_path.h"

namespace albilande {

MapView::MapView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    // Queued, because the first frame is drawn in the middle of a paint event.
    const auto show = [this] {
        update();
        if (isSharp()) emit sharpened();
    };
    connect(&m_cache, &MapCache::frameDrawn, this, show, Qt::QueuedConnection);
    connect(&m_transition, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void MapView::setMap(std::shared_ptr<const MapPainter> map) {
    m_map = std::move(map);
    if (m_map) m_style = m_style.suiting(m_map->scenario());
    m_camera = MapCamera(m_map);
    m_board = {};
    m_transition.stop();
    m_overlay = {};
    m_prospects = {};
    describe();
}

void MapView::setMapStyle(const MapStyle& style) {
    m_style = m_map ? style.suiting(m_map->scenario()) : style;
    update();
}

void MapView::setProspects(const Prospects& prospects) {
    m_prospects = prospects;
    update();
}

void MapView::setSides(SideCards sides) {
    m_sides = std::move(sides);
    update();
}

void MapView::setFramed(bool framed) {
    m_framed = framed;
    update();
}

void MapView::setBoard(const Board& board) {
    if (hasMap() && board != m_board && window()->isVisible()) m_transition.begin(m_board, board);
    m_board = board;
    if (m_map && !hasMap()) m_sides = sideCardsOf(m_map->scenario(), board);
    describe();
}

void MapView::setTargets(std::vector<Approach> targets) {
    m_overlay.targets = std::move(targets);
    describe();
}

void MapView::setSelectedTarget(std::optional<PlaceId> target) {
    // A target chosen from a list may be out of sight; one that was clicked must not move.
    if (hasMap() && target && target != m_overlay.selected && target != m_overlay.marked) {
        m_camera.reveal(size(), m_map->atlas().regions[*target].label);
        m_overlay.marked.reset();
    }
    m_overlay.selected = target;
    describe();
}

void MapView::setDescriber(std::function<MapCallout(PlaceId)> describer) {
    m_describer = std::move(describer);
    describe();
}

void MapView::zoomIn() {
    zoomAbout(viewport().rect().center(), kZoomStep);
}

void MapView::zoomOut() {
    zoomAbout(viewport().rect().center(), 1 / kZoomStep);
}

void MapView::zoomToFit() {
    m_camera.fit();
    update();
}

QPoint MapView::positionOf(PlaceId place) const {
    return m_map ? viewport().toScreen(m_map->atlas().regions[place].heart).toPoint() : QPoint();
}

bool MapView::isSharp() const {
    return !hasMap() || m_cache.isSharpFor(shot(), m_board);
}

void MapView::showEvent(QShowEvent*) {
    if (hasMap()) m_cache.prepare(shot(), m_board);
}

void MapView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!m_map) {
        painter.fillRect(rect(), m_style.sea);
        return;
    }
    if (!hasMap()) {
        paintSideCards(painter, rect(), m_style, m_map->scenario(), m_sides);
        paintFrame(painter);
        return;
    }
    const Canvas canvas{painter, viewport(), m_style};
    const Atlas& atlas = m_map->atlas();
    m_cache.frameFor(shot(), m_board).paint(canvas);
    m_transition.paintFading(canvas, *m_map);
    m_overlay.paint(canvas, *m_map);
    m_transition.paintAttacks(canvas, *m_map, m_board);
    std::map<ArmyId, Point> displaced = m_transition.marching(*m_map, m_board);
    if (m_drag && m_drag->moving && m_drag->marker)
        displaced[*m_drag->marker] = canvas.view.toAtlas(m_drag->last) + Point{0, 20};
    m_map->paintMarkers(canvas, m_board, displaced);
    paintProspects(canvas, *m_map, m_prospects);
    paintFrame(painter);

    const auto place = m_overlay.described();
    if (!place || (m_drag && m_drag->moving) || !canvas.view.shows(atlas.regions[*place].bounds))
        return;
    const Approach* approach = m_overlay.approachTo(place);
    paintCallout(canvas, m_callout, font(), canvas.view.toScreen(atlas.regions[*place].bounds),
                 canvas.view.toScreen(approach ? attackPathOf(atlas, *approach) : Line()));
}

void MapView::paintFrame(QPainter& painter) const {
    if (!m_framed) return;
    painter.setPen(QPen(m_style.selected, 8));
    painter.setBrush(Qt::NoBrush);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawRect(rect());
}

MapShot MapView::shot() const {
    return {m_map, m_style, viewport(), devicePixelRatioF()};
}

void MapView::zoomAbout(QPointF position, double factor) {
    m_camera.zoom(size(), position, factor);
    update();
}

void MapView::describe() {
    const auto place = m_overlay.described();
    m_callout = place && m_describer ? m_describer(*place) : MapCallout();
    setAccessibleDescription(m_callout.spoken());
    update();
}

} // namespace albilande
