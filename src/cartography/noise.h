#pragma once

#include "cartography/plane.h"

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
inline Point drift(Point at, int seed) {
    const auto x = static_cast<int>(std::floor(at.x));
    const auto y = static_cast<int>(std::floor(at.y));
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const auto row = [&](int line) {
        return between(jitterPoint(x, line, seed), jitterPoint(x + 1, line, seed), ease(at.x - x));
    };
    return between(row(y), row(y + 1), ease(at.y - y));
}

} // namespace albilande
