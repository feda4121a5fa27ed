#pragma once

#include "battle/players_game.h"
#include "core/mission.h"

namespace albilande {

/// The table as its player measures it: in inches, in centimetres, or in the cells of its grid.
/// It turns a mission's percentages into whole numbers of those.
struct TableRuler {
    explicit TableRuler(const PlayersGame& game);

    Grid grid;
    int width;
    int depth;

    bool hasGrid() const { return grid != Grid::None; }
    double shorterSide() const;
    /// How near to an objective a unit must be.
    int reach() const;

    /// The nearest whole measure, or the middle of the cell.
    Point snapped(Point at) const;
    Point spot(Point percent) const;
    Plot plot(const Plot& percent) const;
    Gate gate(const Gate& percent) const;
    /// The strip just inside a gate that is already in measures.
    Plot thresholdOf(const Gate& gate) const;
    /// Of whole measures, as near to `centre` as it can be without leaving the table.
    Plot plotAround(Point centre, double across, double down) const;
};

} // namespace albilande
