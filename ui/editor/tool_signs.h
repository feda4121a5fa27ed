#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace albilande {

/// The icons of the map's tools and buttons.
enum class ToolSign : std::uint8_t {
    Select,
    Trace,
    Draw,
    Split,
    Merge,
    Bend,
    Frontier,
    Road,
    Route,
    Node,
    Army,
    River,
    Hills,
    Sea,
    Sides,
    Terrain,
    Marks,
    Erase,
    Preview,
    ZoomIn,
    ZoomOut,
    Fit
};

/// Lines in `ink`, with some part picked out in `tint`.
void paintToolSign(QPainter& painter, const QRectF& box, ToolSign sign, const QColor& ink,
                   const QColor& tint);

} // namespace albilande
