#include "battle/table_ruler.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace albilande {
namespace {

constexpr int kFewestRows = 3;
constexpr int kMostRows = 99;

int rowsOf(const PlayersGame& game) {
    const double pitch = game.grid == Grid::Hex ? std::numbers::sqrt3 / 2 : 1;
    const double rows = game.columns / pitch * game.table.depth / game.table.width;
    return std::clamp(static_cast<int>(std::lround(rows)), kFewestRows, kMostRows);
}

/// Never empty. Each end is measured from its nearer edge, so that opposite zones come out equal.
std::pair<double, double> wholeSpan(double from, double to, int length) {
    const auto whole = [&](double percent) {
        return percent <= 50 ? std::round(percent * length / 100)
                             : length - std::round((100 - percent) * length / 100);
    };
    const double start = std::min(whole(from), length - 1.0);
    return {start, std::max(whole(to), start + 1)};
}

} // namespace

TableRuler::TableRuler(const PlayersGame& game)
    : grid(game.grid),
      width(hasGrid() ? game.columns : game.table.width),
      depth(hasGrid() ? rowsOf(game) : game.table.depth) {}

double TableRuler::shorterSide() const {
    return std::min(width, depth);
}

int TableRuler::reach() const {
    return std::max(1, std::min(width, depth) / 8);
}

Point TableRuler::snapped(Point at) const {
    if (!hasGrid()) return {std::round(at.x), std::round(at.y)};
    return {std::clamp(std::floor(at.x), 0.0, width - 1.0) + 0.5,
            std::clamp(std::floor(at.y), 0.0, depth - 1.0) + 0.5};
}

Point TableRuler::spot(Point percent) const {
    return snapped({percent.x * width / 100, percent.y * depth / 100});
}

Plot TableRuler::plot(const Plot& percent) const {
    const auto [left, right] = wholeSpan(percent.left, percent.right, width);
    const auto [top, bottom] = wholeSpan(percent.top, percent.bottom, depth);
    return {left, top, right, bottom};
}

Plot TableRuler::thresholdOf(const Gate& gate) const {
    const double strip = hasGrid() ? 1 : shorterSide() / 12.0;
    if (gate.edge == TableEdge::Left) return {0, gate.from, strip, gate.to};
    if (gate.edge == TableEdge::Right) return {width - strip, gate.from, 1.0 * width, gate.to};
    if (gate.edge == TableEdge::Bottom) return {gate.from, depth - strip, gate.to, 1.0 * depth};
    return {gate.from, 0, gate.to, strip};
}

Gate TableRuler::gate(const Gate& percent) const {
    const auto [from, to] =
        wholeSpan(percent.from, percent.to, percent.isOnAFlank() ? depth : width);
    return {percent.edge, from, to};
}

Plot TableRuler::plotAround(Point centre, double across, double down) const {
    const auto span = [&](double middle, double wanted, double length) {
        const double size = std::clamp(std::round(wanted), 1.0, length);
        // A player measures to the centre of a piece, but counts the cells that it covers.
        const double start =
            hasGrid()
                ? std::clamp(std::round(middle - size / 2), 0.0, length - size)
                : std::clamp(std::round(middle), std::floor(size / 2), std::ceil(length - size / 2))
                      - size / 2;
        return std::pair(start, start + size);
    };
    const auto [left, right] = span(centre.x, across, width);
    const auto [top, bottom] = span(centre.y, down, depth);
    return {left, top, right, bottom};
}

} // namespace albilande
