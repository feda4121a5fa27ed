#pragma once

#include "render/map_painter.h"

namespace albilande {

/// Where the player is looking. It keeps the sheet in view, and its zoom is measured from the
/// fitted map, so that resizing the window keeps the same land in sight.
class MapCamera {
public:
    MapCamera() = default;
    explicit MapCamera(std::shared_ptr<const MapPainter> map) : m_map(std::move(map)) {}

    Viewport viewport(QSizeF size) const;

    void pan(QSizeF size, QPointF pixels);
    /// Whatever lies under `position` stays there, as far as the sheet's edges allow.
    void zoom(QSizeF size, QPointF position, double factor);
    /// Pans no farther than it must to bring a point well into view.
    void reveal(QSizeF size, Point point);
    void fit() { *this = MapCamera(m_map); }

private:
    std::shared_ptr<const MapPainter> m_map;
    std::optional<Point> m_centre; ///< none until it is moved
    double m_zoom = 1;
};

} // namespace albilande
