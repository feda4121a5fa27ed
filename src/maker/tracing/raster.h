#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace albilande::tracing {

/// A value for each pixel, row by row.
template <class T>
struct Raster {
    Raster() = default;
    Raster(int across, int down)
        : width(across),
          height(down),
          values(static_cast<std::size_t>(across) * static_cast<std::size_t>(down)) {}

    std::size_t size() const { return values.size(); }
    std::size_t indexAt(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width)
               + static_cast<std::size_t>(x);
    }
    T& operator[](std::size_t index) { return values[index]; }
    const T& operator[](std::size_t index) const { return values[index]; }
    /// Past the edge, the nearest row.
    T* row(int y) { return &values[indexAt(0, std::clamp(y, 0, height - 1))]; }
    const T* row(int y) const { return &values[indexAt(0, std::clamp(y, 0, height - 1))]; }

    void forEachNeighbour(std::size_t index, const auto& visit) const {
        const auto across = static_cast<std::uint32_t>(width);
        const std::uint32_t x = static_cast<std::uint32_t>(index) % across;
        if (x > 0) visit(index - 1);
        if (x + 1 < across) visit(index + 1);
        if (index >= across) visit(index - across);
        if (index + across < values.size()) visit(index + across);
    }

    int width = 0;
    int height = 0;
    std::vector<T> values;
};

using Bytes = Raster<std::uint8_t>;

// Each of these looks at the square that reaches so many pixels each way.

Bytes mostNear(Bytes raster, int reach);
Bytes leastNear(Bytes raster, int reach);
Bytes meanNear(const Bytes& raster, int reach);

/// Each pixel's distance from the nearest that is set, in steps of which a pixel has `kPixelSteps`.
inline constexpr int kPixelSteps = 5;
Raster<std::uint16_t> distancesFrom(const Bytes& marks);

} // namespace albilande::tracing
