#pragma once

#include "maker/tracing/raster.h"

#include <array>

class QImage;

namespace albilande::tracing {

/// A colour as brightness, redness and blueness, each from 0 to 255, with grey at 128 in the last
/// two.
struct Tint {
    float light = 0;
    float red = 0;
    float blue = 0;

    /// 5 can just be seen, and 30 is plainly another colour.
    float from(const Tint& other) const {
        const Tint gap{light - other.light, red - other.red, blue - other.blue};
        return std::sqrt(gap.light * gap.light + 2 * (gap.red * gap.red + gap.blue * gap.blue));
    }
    /// Moves it this share of the way to the other.
    void mix(const Tint& other, float share) {
        light += (other.light - light) * share;
        red += (other.red - red) * share;
        blue += (other.blue - blue) * share;
    }
};

struct Tints {
    std::array<Bytes, 3> planes;

    Tint operator[](std::size_t pixel) const {
        return {static_cast<float>(planes[0][pixel]), static_cast<float>(planes[1][pixel]),
                static_cast<float>(planes[2][pixel])};
    }
};

/// What is drawn on a picture, at the size at which it is traced.
struct Ink {
    Tints tints;
    /// How sharply the colour changes, beyond the grain of the paper there; 0 in the open.
    Bytes contrast;
    /// Near 255 among letters and symbols, whose strokes run every way, and near 0 along a line.
    Bytes clutter;
};

Ink inkOf(const QImage& picture);

} // namespace albilande::tracing
