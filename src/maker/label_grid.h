#pragma once

#include "cartography/plane.h"
#include "maker/tracing/raster.h"

#include <cstdint>
#include <utility>

namespace albilande {

/// A map as pixels, each with the number of its region from 1, or 0 for none. Outlines drawn from
/// one share their borders exactly, however rough their source was.
struct LabelGrid : tracing::Raster<std::uint16_t> {
    using Label = std::uint16_t;
    using Raster::Raster;

    /// 0 off the edge.
    Label at(int x, int y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[indexAt(x, y)];
    }
    Point pointOf(std::size_t index) const {
        const auto [y, x] = std::div(static_cast<int>(index), width);
        return {x + 0.5, y + 0.5};
    }

    /// Calls `visit(label, pixels)` for each patch of one label, which it may then relabel.
    void forEachPatch(const auto& visit) const {
        std::vector<std::uint8_t> seen(size());
        std::vector<std::uint32_t> patch;
        for (std::size_t start = 0; start < size(); ++start) {
            if (std::exchange(seen[start], 1)) continue;
            const Label label = values[start];
            patch.assign(1, static_cast<std::uint32_t>(start));
            for (std::size_t i = 0; i < patch.size(); ++i)
                forEachNeighbour(patch[i], [&](std::size_t next) {
                    if (values[next] == label && !std::exchange(seen[next], 1))
                        patch.push_back(static_cast<std::uint32_t>(next));
                });
            visit(label, patch);
        }
    }
};

/// Gives each patch of fewer than so many pixels to what lies round it, unless it is the largest
/// of its region.
void absorbSpecks(LabelGrid& grid, std::size_t smallest);
/// Fills gaps of up to twice `reach` pixels between regions.
void closeGaps(LabelGrid& grid, int reach);

/// By label, in pixels, and within `tolerance` of the true edge. Label 0 gets none. An edge between
/// two junctions that is under `shortestEdge` becomes a point, as where two lines cross.
std::vector<Shape> outlinesIn(const LabelGrid& grid, std::size_t labels, double tolerance,
                              double shortestEdge = 0);

} // namespace albilande
