// The layers of colour: the sea, and each holder's wash.

#include "render/country_painter.h"
#include "render/look.h"
#include "render/map_painter.h"
#include "render/picture_wash.h"
#include "render/sea_ornaments.h"
#include "render/shield.h"

#include <QPaintEngine>

namespace albilande {
namespace {

/// Watercolour dries darkest at the edge. This is its strength there and inside each inset.
constexpr std::array kWashStrengths{0.68, 0.52, 0.42, 0.36, 0.32};
static_assert(kWashStrengths.size() == Region::kInsetDepths.size() + 1);

/// Land that nobody holds is left almost bare. A desert is sand, with its holder's colour at the
/// edge.
QColor washOf(const MapStyle& style, const Scenario& scenario, PlaceId place,
              const Holding& holding, double strength) {
    const bool desert = scenario[place].terrain == Terrain::Desert;
    const QColor bare = desert ? style.desert : style.paper;
    if (desert) strength = 1.7 * (strength - 0.25);
    if (!holding.holder) return blend(bare, style.ink, 0.14 * strength);
    return blend(bare, style.pigment(colourOf(scenario[*holding.holder])),
                 strength * (holding.neutral ? 0.45 : 1));
}

} // namespace

void MapPainter::paintSea(const Canvas& canvas) const {
    const MapStyle& style = canvas.style;
    canvas.painter.fillRect(canvas.view.rect().adjusted(0, 0, 1, 1), style.sea);
    if (!hasMap()) return;
    if (!ownPicture().isNull()) {
        paintPicture(canvas);
        return;
    }
    if (style.look->has(Look::SeaMark::RhumbLines)) paintRhumbLines(canvas, atlas().ornaments);
    double shallowness = 0;
    for (const Shape& ripple : atlas().sea.ripples | std::views::reverse) {
        shallowness += 1.0 / Sea::kRippleReaches.size();
        canvas.flood(ripple, blend(style.sea, style.shallows, std::pow(shallowness, 1.4)));
        canvas.stroke(ripple, flatPen(faded(style.seaInk, 0.1 + 0.4 * shallowness), 0));
    }
    if (canvas.view.scale >= kScaleForHatching) paintOpenSea(canvas, scenario(), atlas());
    if (hasRoads()) paintCountry(canvas, scenario(), atlas());
    canvas.flood(atlas().foreign, blend(style.paper, style.ink, 0.08));
    canvas.stroke(atlas().foreign, flatPen(faded(style.ink, 0.5), 1));
}

void MapPainter::paintPicture(const Canvas& canvas) const {
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    canvas.painter.drawImage(canvas.view.toScreen(atlas().ornaments.sheet), ownPicture());
}

void MapPainter::tintPicture(const Canvas& canvas, const Region& region, const QColor& tint) const {
    // On a cached image, the last holder's tint has first to be painted out.
    if (canvas.painter.paintEngine()->type() == QPaintEngine::Raster) {
        canvas.painter.save();
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
        canvas.painter.setClipPath(canvas.view.toScreen(region.shape), Qt::IntersectClip);
        paintPicture(canvas);
        canvas.painter.restore();
    }
    canvas.flood(region.shape, faded(tint, tint.alphaF() * kTintOnPicture));
    Shape band = region.shape;
    std::ranges::copy(region.insets[1], std::back_inserter(band));
    canvas.flood(band, faded(tint, tint.alphaF() * kBandOnPicture));
}

void MapPainter::paintRegion(const Canvas& canvas, PlaceId place, const Holding& holding) const {
    const Region& region = atlas().regions[place];
    if (!hasRegions() || !canvas.view.shows(region.bounds)) return;
    const auto wash = [&](std::size_t band) {
        return washOf(canvas.style, scenario(), place, holding, kWashStrengths[band]);
    };
    if (ownPicture().isNull())
        canvas.flood(region.shape, wash(0));
    else
        tintPicture(canvas, region,
                    holding.holder
                        ? faded(colourOf(scenario()[*holding.holder]), holding.neutral ? 0.6 : 1)
                        : QColor(Qt::transparent));
    for (std::size_t i = 0; i < region.insets.size() && ownPicture().isNull(); ++i)
        canvas.flood(region.insets[i], wash(i + 1));

    if (!holding.occupied || canvas.view.scale < kScaleForHatching) return;
    const QColor home = canvas.style.pigment(colourOf(scenario()[*scenario()[place].home]));
    // Opaque, because Qt 6.4 hands each translucent line to its thread pool, which is slow.
    const QPen pen =
        flatPen(blend(wash(region.insets.size()), home, 0.5), 1.8 * canvas.view.weight());
    for (const Line& line : region.hatching) canvas.stroke(line, pen);
}

void MapPainter::sketchRegion(const Canvas& canvas, PlaceId place, const Holding& holding) const {
    if (const Region& region = atlas().regions[place];
        hasRegions() && canvas.view.shows(region.bounds))
        canvas.flood(region.shape,
                     washOf(canvas.style, scenario(), place, holding, kWashStrengths.back()));
}

} // namespace albilande
