#pragma once

#include "cartography/plane.h"

#include <array>
#include <cstdint>

namespace albilande {

/// From -1 to 1, and the same for the same arguments on every platform.
constexpr double jitter(std::integral auto x, std::integral auto y, int seed = 0) {
    std::uint32_t hash = static_cast<std::uint32_t>(x) * 0x9E3779B1U
                         + static_cast<std::uint32_t>(y) * 0x85EBCA77U
                         + static_cast<std::uint32_t>(seed + 1) * 0xC2B2AE3DU;
    hash = (hash ^ (hash >> 16U)) * 0x7FEB352DU;
    hash = (hash ^ (hash >> 15U)) * 0x846CA68BU;
    return (hash ^ (hash >> 16U)) / 2147483648.0 - 1;
}

constexpr Point jitterPoint(std::integral auto x, std::integral auto y, int seed = 0) {
    return {jitter(x, y, 2 * seed), jitter(x, y, 2 * seed + 1)};
}

/// A direction that changes smoothly from place to place, about once in each unit.
class Drift {
public:
    explicit Drift(int seed) : m_seed(seed) {}

    /// Quickest when each point is near the last.
    Point at(Point point) {
        const bool isInTheCell = point.x >= m_cell.x && point.x < m_cell.x + 1
                                 && point.y >= m_cell.y && point.y < m_cell.y + 1;
        if (!isInTheCell)
            enter(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
        const auto ease = [](double t) { return t * t * (3 - 2 * t); };
        const double across = ease(point.x - m_cell.x);
        return between(between(m_corners[0], m_corners[1], across),
                       between(m_corners[2], m_corners[3], across), ease(point.y - m_cell.y));
    }

private:
    void enter(int x, int y) {
        m_cell = {static_cast<double>(x), static_cast<double>(y)};
        m_corners = {jitterPoint(x, y, m_seed), jitterPoint(x + 1, y, m_seed),
                     jitterPoint(x, y + 1, m_seed), jitterPoint(x + 1, y + 1, m_seed)};
    }

    int m_seed;
    Point m_cell{kEndless, kEndless};
    std::array<Point, 4> m_corners{};
};

inline Point drift(Point at, int seed) {
    return Drift(seed).at(at);
}

} // namespace albilande
