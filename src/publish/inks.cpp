#include "publish/inks.h"

#include <algorithm>
#include <cmath>

namespace albilande {

namespace {

/// As the Web Content Accessibility Guidelines measure it, near enough.
double contrastOfInks(const QColor& one, const QColor& other) {
    const auto light = [](const QColor& colour) {
        return 0.05 + 0.2126 * std::pow(colour.redF(), 2.2)
               + 0.7152 * std::pow(colour.greenF(), 2.2) + 0.0722 * std::pow(colour.blueF(), 2.2);
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

Inks inksOn(const QColor& paper, const MapStyle& style) {
    const QColor strongest = paper.lightness() < 128 ? Qt::white : Qt::black;
    const auto legible = [&](QColor ink, double contrast) {
        for (int step = 0; step < 30 && contrastOfInks(ink, paper) < contrast; ++step)
            ink = blend(ink, strongest, 0.1);
        return ink;
    };
    const QColor text = legible(style.text, 11);
    return {paper, text, legible(blend(text, paper, 0.3), 5.5), blend(text, paper, 0.76),
            legible(style.selected, 5)};
}

} // namespace

Inks Inks::of(const MapStyle& style) {
    const bool isDark = style.paper.lightness() < 128;
    return inksOn(blend(style.paper, isDark ? QColor(0x121417) : QColor(Qt::white), 0.45), style);
}

Inks Inks::onWhite(const MapStyle& style) {
    return inksOn(Qt::white, style);
}

} // namespace albilande
