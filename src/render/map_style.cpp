#include "render/map_style.h"

#include "render/look.h"

#include <algorithm>
#include <cmath>

namespace albilande {

MapStyle MapStyle::light() {
    return lookNamed({}).day;
}

MapStyle MapStyle::dark() {
    return lookNamed({}).night;
}

MapStyle MapStyle::suiting(const Scenario& scenario) const {
    return night ? lookOf(scenario).night : lookOf(scenario).day;
}

QColor MapStyle::cloth(const Scenario& scenario, Terrain terrain) const {
    const QColor tint = lookOf(scenario).cloth.at(terrain);
    return blend(paper, tint, tint.alphaF());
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

bool isPale(const QColor& colour) {
    return qGray(colour.rgb()) > 145;
}

} // namespace albilande
