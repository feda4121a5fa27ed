#pragma once

#include "cartography/plane.h"

#include <cstdint>
#include <utility>

namespace albilande {

/// A map as pixels, each with the number of its region from 1, or 0 for none. Outlines drawn from
/// one share their borders exactly, however rough their source was.
struct LabelGrid {
    using Label = std::uint16_t;

    LabelGrid(int across, int down)
        : width(across),
          height(down),
          labels(static_cast<std::size_t>(across) * static_cast<std::size_t>(down)) {}

    std::size_t indexAt(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width)
               + static_cast<std::size_t>(x);
    }
    /// 0 off the edge.
    Label at(int x, int y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : labels[indexAt(x, y)];
    }
    Point pointOf(std::size_t index) const {
        const auto [y, x] = std::div(static_cast<int>(index), width);
        return {x + 0.5, y + 0.5};
    }

    void forEachNeighbour(std::size_t index, const auto& visit) const {
        const auto across = static_cast<std::size_t>(width);
        if (index % across > 0) visit(index - 1);
        if (index % across + 1 < across) visit(index + 1);
        if (index >= across) visit(index - across);
        if (index + across < labels.size()) visit(index + across);
    }

    /// Calls `visit(label, pixels)` for each patch of one label, which it may then relabel.
    void forEachPatch(const auto& visit) const {
        std::vector<std::uint8_t> seen(labels.size());
        std::vector<std::uint32_t> patch;
        for (std::size_t start = 0; start < labels.size(); ++start) {
            if (std::exchange(seen[start], 1)) continue;
            const Label label = labels[start];
            patch.assign(1, static_cast<std::uint32_t>(start));
            for (std::size_t i = 0; i < patch.size(); ++i)
                forEachNeighbour(patch[i], [&](std::size_t next) {
                    if (labels[next] == label && !std::exchange(seen[next], 1))
                        patch.push_back(static_cast<std::uint32_t>(next));
                });
            visit(label, patch);
        }
    }

    int width;
    int height;
    std::vector<Label> labels;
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
