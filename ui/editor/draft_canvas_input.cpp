// How DraftCanvas answers the mouse and the keyboard.

#include "ui/editor/draft_canvas.h"
#include "ui/editor/tools.h"

#include <QKeyEvent>

namespace albilande {

void DraftCanvas::mousePressEvent(QMouseEvent* event) {
    m_crosshair.reset();
    m_stroke.clear();
    if (event->button() != Qt::LeftButton || !beginStroke(event->position()))
        m_panFrom = event->position();
}

void DraftCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Point at = m_view.toAtlas(event->position());
    if (m_panFrom) {
        m_fitted = false;
        moveView({m_view.size,
                  m_view.centre + m_view.toAtlas(*std::exchange(m_panFrom, event->position())) - at,
                  m_view.scale});
    } else if (m_stroke.empty()) {
        const auto place = placeAt(at);
        if (std::exchange(m_hovered, place) != place) update();
    } else if (distance(at, m_stroke.back()) * m_view.scale >= 4) {
        m_stroke.push_back(at);
        update();
    }
}

void DraftCanvas::leaveEvent(QEvent*) {
    if (std::exchange(m_hovered, std::nullopt)) update();
}

void DraftCanvas::mouseReleaseEvent(QMouseEvent*) {
    m_panFrom.reset();
    endStroke();
}

void DraftCanvas::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), event->angleDelta().y() / 120.0);
}

void DraftCanvas::keyPressEvent(QKeyEvent* event) {
    const auto place = m_drafting.selected();
    if (event->key() == Qt::Key_Home)
        fit();
    else if (event->key() == Qt::Key_Escape && !m_stroke.empty())
        setTool(m_tool);
    else if (event->key() == Qt::Key_Delete && place)
        emit removalAsked(*place);
    else
        event->setAccepted(steer(*event));
}

bool DraftCanvas::steer(const QKeyEvent& key) {
    static const QMap<int, QPointF> kDirections{{Qt::Key_Left, {-1, 0}},
                                                {Qt::Key_Right, {1, 0}},
                                                {Qt::Key_Up, {0, -1}},
                                                {Qt::Key_Down, {0, 1}}};
    static const QMap<int, double> kZooms{
        {Qt::Key_Plus, 2}, {Qt::Key_Equal, 2}, {Qt::Key_Minus, -2}};
    const QPointF at = m_crosshair.value_or(m_view.rect().center());
    if (kZooms.contains(key.key())) {
        zoomAbout(at, kZooms[key.key()]);
    } else if (kDirections.contains(key.key())) {
        const QPointF step =
            kDirections[key.key()] * (key.modifiers().testFlag(Qt::ShiftModifier) ? 4 : 20);
        m_crosshair = m_view.rect().contains(at + step) ? at + step : at;
        if (m_crosshair == at)
            moveView({m_view.size, m_view.toAtlas(m_view.rect().center() + step), m_view.scale});
        if (!m_stroke.empty()) m_stroke.push_back(m_view.toAtlas(*m_crosshair));
        update();
    } else if (m_crosshair
               && QList{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}.contains(key.key())) {
        if (!m_stroke.empty() || (beginStroke(at) && key.key() != Qt::Key_Space)) endStroke();
    } else {
        return false;
    }
    return true;
}

void DraftCanvas::zoomAbout(QPointF position, double steps) {
    const double scale = std::clamp(m_view.scale * std::pow(1.2, steps), 1e-7, 1e5);
    m_fitted = false;
    moveView({m_view.size, between(m_view.toAtlas(position), m_view.centre, m_view.scale / scale),
              scale});
}

bool DraftCanvas::beginStroke(QPointF position) {
    const Point at = m_view.toAtlas(position);
    m_grabbed = placeAt(at);
    if (m_tool && (m_grabbed || !m_tool->needsAPlace())) m_stroke = {at};
    return !m_stroke.empty();
}

void DraftCanvas::endStroke() {
    if (!m_stroke.empty()) m_tool->use(std::exchange(m_stroke, {}));
    update();
}

} // namespace albilande
