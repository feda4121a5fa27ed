#include "render/table_frame.h"

#include <algorithm>

namespace albilande {
namespace {

/// How far a hex's points reach into the next row.
constexpr double kHexPoint = 1.0 / 6;

double shiftOfRow(double row) {
    return static_cast<int>(row) % 2 == 0 ? -0.25 : 0.25;
}

} // namespace

QSizeF TableFrame::step() const {
    return {table.width() / (ruler.width + (ruler.grid == Grid::Hex ? 0.5 : 0)),
            table.height() / ruler.depth};
}

QPointF TableFrame::at(Point point) const {
    const double x = point.x + (ruler.grid == Grid::Hex ? 0.25 : 0);
    return table.topLeft() + QPointF(x * step().width(), point.y * step().height());
}

QPointF TableFrame::inRow(Point point) const {
    return at({point.x + (ruler.grid == Grid::Hex ? shiftOfRow(point.y) : 0), point.y});
}

QRectF TableFrame::boxOf(const Plot& plot) const {
    QRectF box(at({plot.left, plot.top}), at({plot.right, plot.bottom}));
    if (plot.depth() <= 1) box.moveCenter(inRow(plot.centre()));
    return box;
}

QPainterPath TableFrame::outlineOf(const Plot& plot) const {
    QPainterPath outline;
    if (ruler.grid != Grid::Hex) {
        outline.addRect(boxOf(plot));
        return outline;
    }
    const auto [left, top, right, bottom] =
        std::array{static_cast<int>(plot.left), static_cast<int>(plot.top),
                   static_cast<int>(plot.right), static_cast<int>(plot.bottom) - 1};
    QPolygonF corners;
    const auto add = [&](double x, int row, double down) {
        corners << at({x + shiftOfRow(row), row + down});
    };
    for (int x = left; x < right; ++x) {
        add(x, top, kHexPoint);
        add(x + 0.5, top, -kHexPoint);
    }
    for (int row = top; row <= bottom; ++row) {
        add(right, row, kHexPoint);
        add(right, row, 1 - kHexPoint);
    }
    for (int x = right - 1; x >= left; --x) {
        add(x + 0.5, bottom, 1 + kHexPoint);
        add(x, bottom, 1 - kHexPoint);
    }
    for (int row = bottom; row >= top; --row) {
        add(left, row, 1 - kHexPoint);
        add(left, row, kHexPoint);
    }
    outline.addPolygon(corners);
    return outline;
}

int TableFrame::roundMeasure() const {
    const int longer = std::max(ruler.width, ruler.depth);
    for (const int measure : metric ? std::array{5, 10, 30, 50} : std::array{3, 6, 12, 24})
        if (longer <= 8 * measure) return measure;
    return metric ? 100 : 120;
}

QPainterPath TableFrame::lines() const {
    QPainterPath path;
    if (ruler.grid == Grid::Hex) {
        // A hex's other three sides are drawn by its neighbours.
        for (int row = 0; row <= ruler.depth; ++row)
            for (int column = -1; column <= ruler.width; ++column) {
                const double x = column + shiftOfRow(row);
                path.addPolygon(QList{at({x, row + 1 - kHexPoint}), at({x, row + kHexPoint}),
                                      at({x + 0.5, row - kHexPoint}),
                                      at({x + 1, row + kHexPoint})});
            }
        return path;
    }
    const int every = ruler.hasGrid() ? 1 : roundMeasure();
    for (int x = every; x < ruler.width; x += every)
        path.addPolygon(QList{at({1.0 * x, 0}), at({1.0 * x, 1.0 * ruler.depth})});
    for (int y = every; y < ruler.depth; y += every)
        path.addPolygon(QList{at({0, 1.0 * y}), at({1.0 * ruler.width, 1.0 * y})});
    return path;
}

} // namespace albilande
