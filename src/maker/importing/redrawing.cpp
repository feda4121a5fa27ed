#include "maker/importing/redrawing.h"

#include "maker/adjacency.h"
#include "maker/label_grid.h"

#include <QPainter>
#include <QPainterPath>
#include <span>

namespace albilande {

namespace {

/// The largest is painted first, so an enclave shows whether or not its host has a hole for it.
LabelGrid gridOf(const Outlines& shapes, QSize size, double span) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    std::vector<std::tuple<double, std::size_t, const Polygon*>> parts;
    for (const PlaceId place : shapes.ids())
        for (const Polygon& part : shapes[place])
            parts.emplace_back(areaOf(part.front()), indexOf(place) + 1, &part);
    std::ranges::stable_sort(parts, std::greater(),
                             [](const auto& part) { return std::get<0>(part); });
    QPainter painter(&image);
    std::set<std::size_t> painted;
    for (const auto& [area, label, part] : parts) {
        QPainterPath path;
        for (const Line& ring : *part) {
            QPolygonF points;
            for (const auto [x, y] : ring) points << QPointF(x, y);
            path.addPolygon(points);
        }
        const QColor colour = QColor::fromRgb(static_cast<QRgb>(label));
        painter.fillPath(path, colour);
        // A region must be large enough to click.
        if (const double least = std::max(3.0, span / 16);
            painted.insert(label).second && area < 3 * least * least) {
            QPainterPath dot;
            dot.addEllipse(path.boundingRect().center(), least, least);
            painter.fillPath(dot, colour);
        }
    }
    painter.end();
    LabelGrid grid(size.width(), size.height());
    std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(image.constBits()), grid.size()),
                           grid.values.begin(),
                           [](QRgb pixel) { return static_cast<LabelGrid::Label>(pixel); });
    return grid;
}

} // namespace

Outlines tidied(Outlines shapes, bool exact) {
    constexpr double kLongestSide = 2600;
    constexpr double kMargin = 12;
    const Bounds all = boundsOfAll(shapes);
    const double scale = std::min(kRegionSpan / spanOf(shapes),
                                  kLongestSide / std::max({all.width(), all.height(), 1e-12}));
    const double span = scale * spanOf(shapes);
    for (Shape& shape : shapes)
        shape = moved(std::move(shape),
                      [&](Point at) { return (at - all.low) * scale + Point{kMargin, kMargin}; });
    LabelGrid grid = gridOf(
        shapes,
        (QSizeF(all.width(), all.height()) * scale + QSizeF(2 * kMargin, 2 * kMargin)).toSize(),
        span);
    if (!exact) closeGaps(grid, 3);
    absorbSpecks(grid, static_cast<std::size_t>(std::max(6.0, span * span / 250)));
    const std::vector<Shape> traced = outlinesIn(grid, shapes.size(), 0.9);
    for (const PlaceId place : shapes.ids())
        if (!traced[indexOf(place) + 1].empty()) shapes[place] = traced[indexOf(place) + 1];
    return shapes;
}

} // namespace albilande
