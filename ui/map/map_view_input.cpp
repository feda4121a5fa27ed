// How MapView answers the mouse, the touchpad and the keyboard.

#include "ui/map/map_view.h"

#include <QApplication>
#include <QMouseEvent>

namespace albilande {
namespace {

/// The nearest region that lies roughly in a direction. Straight ahead counts as nearer.
std::optional<PlaceId> regionTowards(const Regions& regions, PlaceId from, Point direction) {
    std::optional<PlaceId> best;
    double least = kEndless;
    for (const PlaceId place : regions.ids()) {
        const Point offset = regions[place].heart - regions[from].heart;
        const double ahead = dot(offset, direction);
        const double aside = distance(offset, direction * ahead);
        if (ahead <= 0 || aside > 2 * ahead || ahead + 1.5 * aside >= least) continue;
        least = ahead + 1.5 * aside;
        best = place;
    }
    return best;
}

PlaceId regionNearest(const Regions& regions, Point point) {
    return std::ranges::min(regions.ids(), {},
                            [&](PlaceId place) { return distance(regions[place].heart, point); });
}

} // namespace

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) hover(std::nullopt);
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !hasMap()) {
        event->ignore();
        return;
    }
    m_drag = Drag{event->position(), false, markerAt(event->position())};
    if (std::ranges::count(m_movable, m_drag->marker) == 0) m_drag->marker.reset();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag || !event->buttons().testFlag(Qt::LeftButton)) {
        hover(placeAt(event->position()));
        return;
    }
    const QPointF moved = event->position() - m_drag->last;
    if (!m_drag->moving && moved.manhattanLength() < QApplication::startDragDistance()) return;
    m_drag = Drag{event->position(), true, m_drag->marker};
    hover(m_drag->marker ? placeAt(event->position()) : std::nullopt);
    setCursor(Qt::ClosedHandCursor);
    if (!m_drag->marker) m_camera.pan(size(), moved);
    update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_drag) return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    const auto place = placeAt(event->position());
    if (!drag.moving) {
        mark(place);
        return;
    }
    unsetCursor();
    update();
    if (!drag.marker || !place || place == m_board.markers[*drag.marker].place) return;
    emit markerDropped(*drag.marker, *place);
    m_transition.stop(); // it is there already
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto place = placeAt(event->position());
    if (event->button() == Qt::LeftButton && place)
        emit placeActivated(*place);
    else
        mousePressEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr double kTurnForAStep = 240; // two notches
    zoomAbout(event->position(), std::pow(kZoomStep, event->angleDelta().y() / kTurnForAStep));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const bool plain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    event->setAccepted(hasMap() && plain && obey(event->key()));
}

bool MapView::obey(int key) {
    const auto marked = m_overlay.marked;
    switch (key) {
    case Qt::Key_Left: moveMark({-1, 0}); return true;
    case Qt::Key_Right: moveMark({1, 0}); return true;
    case Qt::Key_Up: moveMark({0, -1}); return true;
    case Qt::Key_Down: moveMark({0, 1}); return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); return true;
    case Qt::Key_Minus: zoomOut(); return true;
    case Qt::Key_Home: zoomToFit(); return true;
    case Qt::Key_Escape: mark(std::nullopt); return marked.has_value();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const auto place = marked ? marked : m_overlay.selected) {
            emit placeActivated(*place);
            return true;
        }
        return false;
    default: return false;
    }
}

std::optional<PlaceId> MapView::placeAt(QPointF position) const {
    if (const auto army = markerAt(position)) return m_board.markers[*army].place;
    return hasMap() ? m_map->atlas().placeAt(viewport().toAtlas(position)) : std::nullopt;
}

std::optional<ArmyId> MapView::markerAt(QPointF position) const {
    return hasMap() ? m_map->armyAt(m_board, viewport().toAtlas(position)) : std::nullopt;
}

void MapView::hover(std::optional<PlaceId> place) {
    if (place == m_overlay.hovered) return;
    m_overlay.hovered = place;
    setCursor(m_overlay.approachTo(place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    describe();
}

void MapView::mark(std::optional<PlaceId> place) {
    m_overlay.marked = place;
    m_overlay.hovered.reset(); // or a resting mouse would keep the callout from the keyboard
    describe();
    if (place) emit placeClicked(*place);
}

void MapView::moveMark(Point direction) {
    const Regions& regions = m_map->atlas().regions;
    const auto from = m_overlay.marked ? m_overlay.marked : m_overlay.selected;
    const auto next =
        from ? regionTowards(regions, *from, direction) : regionNearest(regions, viewport().centre);
    if (!next) return;
    m_camera.reveal(size(), regions[*next].heart);
    mark(next);
}

} // namespace albilande
