#include "ui/map/map_camera.h"

#include <algorithm>

namespace albilande {
namespace {

constexpr double kGreatestScale = 5;
/// How far the fitted sheet may be dragged, as a share of the view.
constexpr double kSlack = 0.2;

} // namespace

Viewport MapCamera::viewport(QSizeF size) const {
    const Bounds whole = m_map ? m_map->atlas().ornaments.sheet : Bounds{{0, 0}, {1, 1}};
    Viewport view = Viewport::fitting(whole, size);
    view.scale *= m_zoom;
    if (!m_centre) return view;
    const auto within = [&](double wanted, double middle, double sheet, double pixels) {
        const double seen = pixels / view.scale;
        const double play = std::max(0.0, sheet - seen) / 2 + kSlack * seen;
        return std::clamp(wanted, middle - play, middle + play);
    };
    view.centre = {within(m_centre->x, view.centre.x, whole.width(), size.width()),
                   within(m_centre->y, view.centre.y, whole.height(), size.height())};
    return view;
}

void MapCamera::pan(QSizeF size, QPointF pixels) {
    const Viewport view = viewport(size);
    m_centre = view.toAtlas(view.rect().center() - pixels);
}

void MapCamera::zoom(QSizeF size, QPointF position, double factor) {
    const Viewport before = viewport(size);
    const double greatest = std::max(2.0, kGreatestScale * m_zoom / before.scale);
    const double zoom = std::clamp(m_zoom * factor, 1.0, greatest);
    m_centre = between(before.toAtlas(position), before.centre, m_zoom / zoom);
    m_zoom = zoom;
}

void MapCamera::reveal(QSizeF size, Point point) {
    const Viewport view = viewport(size);
    const QPointF at = view.toScreen(point);
    if (m_zoom == 1 && view.rect().contains(at)) return;
    const auto inside = [](double position, double extent) {
        return std::clamp(position, 0.15 * extent, 0.85 * extent);
    };
    pan(size, QPointF(inside(at.x(), size.width()), inside(at.y(), size.height())) - at);
}

} // namespace albilande
