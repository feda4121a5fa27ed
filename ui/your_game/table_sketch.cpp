#include "ui/your_game/table_sketch.h"

#include "battle/table_ruler.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "text/briefing.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace albilande {

namespace {

/// Where units may stand: a grid's cells, or else evenly spaced bases.
struct SketchCells {
    QRectF table;
    Grid grid = Grid::None;
    double width = 0;
    int columns = 1;
    int gridRows = 0; ///< as on the plan

    double pitch() const { return grid == Grid::Hex ? width * std::numbers::sqrt3 / 2 : width; }
    int rows() const {
        return grid == Grid::None ? std::max(1, static_cast<int>(table.height() / width + 0.01))
                                  : gridRows;
    }
    /// Every other row of hexes is one short.
    bool isInset(int row) const { return grid == Grid::Hex && row % 2 == 1; }
    int across(int row) const { return isInset(row) ? columns - 1 : columns; }
    QPointF centre(double column, int row) const {
        return {table.left() + (column + (isInset(row) ? 1 : 0.5)) * width,
                table.center().y() + (row - (rows() - 1) / 2.0) * pitch()};
    }
};

SketchCells sketchCellsFor(const QRectF& table, const PlayersGame& game) {
    constexpr double kInchesForAUnit = 4.5;
    const int columns =
        game.grid == Grid::None
            ? std::clamp(qRound(game.table.inches(game.table.width) / kInchesForAUnit), 2, 60)
            : game.columns;
    return {table, game.grid, table.width() / columns, columns, TableRuler(game).depth};
}

void paintSketchGrid(QPainter& painter, const SketchCells& cells) {
    const double half = cells.width / 2;
    const double point = cells.width / std::numbers::sqrt3;
    const QPolygonF cell = cells.grid == Grid::Square
                               ? QPolygonF(QRectF(-half, -half, cells.width, cells.width))
                               : QPolygonF(QList<QPointF>{{0, -point},
                                                          {half, -point / 2},
                                                          {half, point / 2},
                                                          {0, point},
                                                          {-half, point / 2},
                                                          {-half, -point / 2}});
    // Finer than this, the lines would run together.
    constexpr double kFinestCell = 4;
    if (cells.width < kFinestCell) return;
    painter.setPen(QPen(QColor(255, 255, 255, 70), 1));
    painter.setBrush(Qt::NoBrush);
    for (int row = 0; row < cells.rows(); ++row)
        for (int column = 0; column < cells.across(row); ++column)
            painter.drawPolygon(cell.translated(cells.centre(column, row)));
}

/// In even ranks from its own edge, for as long as there is room in its half.
void paintSketchArmy(QPainter& painter, const SketchCells& cells, int units, bool isNear) {
    const int room = std::max(1, cells.columns - (cells.columns > 4 ? 2 : 1));
    const int ranks = (units + room - 1) / room;
    const QSizeF base(cells.width * 0.74, cells.width * 0.42);
    for (int rank = 0; rank < std::min(ranks, std::max(1, cells.rows() / 2)); ++rank) {
        const int row = isNear ? cells.rows() - 1 - rank : rank;
        const int count = (units + rank) / ranks;
        const double spare = (cells.across(row) - count) / 2.0;
        const double first = cells.grid == Grid::None ? spare : std::floor(spare);
        for (int unit = 0; unit < count; ++unit)
            painter.drawRoundedRect(
                {cells.centre(first + unit, row) - QPointF(base.width(), base.height()) / 2, base},
                1.5, 1.5);
    }
}

} // namespace

int unitsInSketch(const Outfit& outfit) {
    constexpr int kUsuallyRolled = 18;
    const int wanted =
        outfit.game.units > 0 ? outfit.game.units : kUsuallyRolled * outfit.collection.scale / 100;
    const int owned = unitsOwned(outfit);
    return std::max(1, owned == 0 ? wanted : std::min(wanted, owned / 2));
}

void paintTableSketch(QPainter& painter, const QRectF& box, const Scenario& scenario,
                      const Outfit& outfit) {
    constexpr double kCaption = 26;
    const Theme& theme = Theme::current();
    const TableSize& size = outfit.game.table;
    const QRectF room = box.adjusted(5, 5, -5, -5 - kCaption);
    QRectF table({}, QSizeF(size.width, size.depth).scaled(room.size(), Qt::KeepAspectRatio));
    table.moveCenter(room.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x7A5632));
    painter.drawRoundedRect(table.adjusted(-5, -5, 5, 5), 4, 4);
    painter.fillRect(table, QColor(theme.map.night ? 0x4A6338 : 0x7F9C5A));
    Lettering{italicFont(16), theme.soft}.line(
        painter, {box.left(), table.bottom() + 7, box.width(), kCaption}, tableSizeOf(size),
        Qt::AlignHCenter);

    painter.setClipRect(table);
    const SketchCells cells = sketchCellsFor(table, outfit.game);
    if (cells.grid != Grid::None) paintSketchGrid(painter, cells);
    painter.setPen(QPen(QColor(0xF6EEDA), 1));
    int drawn = 0;
    for (const Faction& faction : scenario.factions) {
        if (!faction.isMain || drawn == 2) continue;
        painter.setBrush(colourOf(faction));
        paintSketchArmy(painter, cells, unitsInSketch(outfit), drawn++ == 0);
    }
}

} // namespace albilande
