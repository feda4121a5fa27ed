#include "render/map_style.h"

#include <algorithm>
#include <cmath>

namespace albilande {

MapStyle MapStyle::light() {
    return {.sea = 0xD5E2DE,
            .shallows = 0xAECBCB,
            .seaInk = 0x55808A,
            .paper = 0xF7EED7,
            .ink = 0x3D3022,
            .text = 0x2B2015,
            .halo = 0xFBF5E4,
            .target = 0xD9730D,
            .selected = 0xA93A18,
            .night = false};
}

MapStyle MapStyle::dark() {
    return {.sea = 0x101B28,
            .shallows = 0x1F3A50,
            .seaInk = 0x6C9BB8,
            .paper = 0x25272B,
            .ink = 0xD9CBA6,
            .text = 0xF6ECD2,
            .halo = 0x14171C,
            .target = 0xF5B04C,
            .selected = 0xFF8A5C,
            .night = true};
}

QColor MapStyle::pigment(const QColor& colour) const {
    const float lightness = night ? std::clamp(colour.lightnessF(), 0.52F, 0.7F)
                                  : std::clamp(colour.lightnessF(), 0.24F, 0.6F);
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), lightness).toRgb();
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlpha(qRound(colour.alpha() * opacity));
    return colour;
}

} // namespace albilande
