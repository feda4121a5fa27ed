#pragma once

#include "battle/table_ruler.h"

#include <QPainterPath>

namespace albilande {

/// Where the measures of a table fall in its picture. On a hex grid every second row is set half a
/// hex to the right.
struct TableFrame {
    TableRuler ruler;
    QRectF table;
    double scale = 1; ///< of lettering and marks
    bool metric = false;

    /// The pixels of one measure, each way.
    QSizeF step() const;
    /// Midway between where the odd and the even rows of hexes would have it.
    QPointF at(Point point) const;
    /// A point in the middle of a row, where that row has it.
    QPointF inRow(Point point) const;
    QRectF boxOf(const Plot& plot) const;
    /// It follows the edges of hexes.
    QPainterPath outlineOf(const Plot& plot) const;
    /// The cells of the grid, or else a line at each round number.
    QPainterPath lines() const;
    /// Between the lines of a table with no grid: a foot, on most.
    int roundMeasure() const;
};

} // namespace albilande
