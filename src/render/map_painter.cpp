#include "render/map_painter.h"

#include "render/attacks.h"
#include "render/country_painter.h"
#include "render/decorations.h"
#include "render/graticule.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/picture_wash.h"
#include "render/pictures.h"
#include "render/place_tags.h"
#include "render/sea_ornaments.h"
#include "render/shield.h"
#include "render/side_cards.h"
#include "render/terrain.h"
#include "render/toy_soldier.h"
#include "render/tracks.h"

#include <QPaintEngine>

namespace albilande {
namespace {

/// Below these scales the detail would be mush.
constexpr double kScaleForHatching = 0.3;
constexpr double kScaleForTerrain = 0.5;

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

void paintBorder(const Canvas& canvas, const Border& border) {
    const MapStyle& style = canvas.style;
    const double weight = canvas.view.weight();
    // A strip of bare paper hides the hard edge between two washes.
    if (canvas.view.scale < kScaleForHatching) {
        canvas.stroke(border.line, flatPen(faded(style.ink, border.betweenHomes ? 0.9 : 0.4), 1));
    } else if (border.betweenHomes) {
        canvas.stroke(border.line, flatPen(style.paper, 6.4 * weight));
        canvas.stroke(border.line, brokenPen(style.ink, 4.2 * weight, 7 * weight, 3.5 * weight));
        canvas.stroke(border.line, flatPen(style.paper, 1.9 * weight));
    } else {
        canvas.stroke(border.line, flatPen(faded(style.paper, 0.7), 2.6 * weight));
        canvas.stroke(border.line, brokenPen(style.ink, 1.2 * weight, 4 * weight, 3.5 * weight));
    }
}

void paintCrossing(const Canvas& canvas, const Crossing& crossing) {
    QPen dots = roundPen(faded(canvas.style.ink, 0.85), 2.2 * canvas.view.weight());
    dots.setDashPattern({0.01, 2.8});
    canvas.stroke(crossing.line, dots);
}

} // namespace

MapPainter::Groundwork::Groundwork(const Scenario& scenario)
    : atlas(drawAtlas(scenario)),
      labeller(scenario, atlas.regions),
      picture(scenario.backdrop.playOnPicture ? pictureIn(scenario, scenario.backdrop.picture)
                                              : QImage()) {
    Bounds& sheet = atlas.ornaments.sheet;
    if (picture.isNull() && lookOf(scenario).frame != Look::Frame::None)
        sheet = sheet.grown(std::max(sheet.width(), sheet.height()) / 50); // room for the frame
    if (picture.isNull() || scenario.form != MapForm::Regions) return;
    const Viewport inPixels{picture.size(), sheet.centre(), picture.width() / sheet.width()};
    const double squeeze = picture.height() / (sheet.height() * inPixels.scale);
    std::vector<QPainterPath> outlines;
    for (const Region& region : atlas.regions)
        outlines.push_back(inPixels.toScreen(moved(region.shape, [&](Point at) {
            return Point{at.x, sheet.centre().y + (at.y - sheet.centre().y) * squeeze};
        })));
    quieten(picture, outlines);
}

MapPainter::MapPainter(std::shared_ptr<const Scenario> scenario)
    : m_scenario(std::move(scenario)),
      m_groundwork(
          std::async(std::launch::async, [drawn = m_scenario] { return Groundwork(*drawn); })) {}

QImage MapPainter::picture(const Board& board, const MapStyle& style, QSize pixels) const {
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) return image;
    QPainter painter(&image);
    paint({painter, Viewport::fitting(atlas().ornaments.sheet, pixels), style.suiting(scenario())},
          board);
    painter.end();
    return image;
}

void MapPainter::paint(const Canvas& canvas, const Board& board) const {
    const auto shown = labels(canvas.view);
    paintSea(canvas);
    for (const PlaceId place : atlas().regions.ids())
        paintRegion(canvas, place, holding(board, place));
    paintInk(canvas, shown);
    paintRings(canvas, board);
    for (const MapLabel& label : shown)
        if (const auto holder = holding(board, label.place).holder)
            paintShield(canvas.painter, label.shield, scenario(), *holder);
    paintAttacks(canvas, board);
    paintMarkers(canvas, board);
}

std::vector<MapLabel> MapPainter::labels(const Viewport& view) const {
    return hasMap() ? labeller().place(view) : std::vector<MapLabel>();
}

Holding MapPainter::holding(const Board& board, PlaceId place) const {
    return indexOf(place) < board.holdings.size() ? board.holdings[place]
                                                  : Holding{scenario()[place].home};
}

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

void MapPainter::paintInk(const Canvas& canvas, const std::vector<MapLabel>& labels) const {
    if (!hasMap()) return;
    if (!ownPicture().isNull()) {
        // One of the two shows on any picture.
        for (const QPen& pen : {flatPen(Qt::white, 3 * canvas.view.weight()),
                                flatPen(MapStyle::light().ink, 1.2 * canvas.view.weight())})
            for (const Region& region : atlas().regions)
                if (hasRegions() && canvas.view.shows(region.bounds))
                    canvas.stroke(region.shape, pen);
        for (const Crossing& crossing : atlas().crossings) paintCrossing(canvas, crossing);
        if (hasRoads()) paintRoads(canvas, scenario(), atlas());
        paintNames(canvas, labels);
        return;
    }
    paintGrid(canvas, atlas().ornaments.sheet);
    for (const PlaceId place : atlas().regions.ids())
        if (canvas.view.scale >= kScaleForTerrain
            && canvas.view.shows(atlas().regions[place].bounds))
            paintTerrain(canvas, atlas().regions[place], scenario()[place].terrain, labels);
    for (const Border& border : atlas().borders) paintBorder(canvas, border);
    for (const Crossing& crossing : atlas().crossings) paintCrossing(canvas, crossing);
    if (hasRoads())
        paintRoads(canvas, scenario(), atlas());
    else
        canvas.stroke(atlas().sea.land,
                      flatPen(canvas.style.ink, std::max(1.0, 1.7 * canvas.view.weight())));
    paintCompass(canvas, atlas().ornaments);
    paintCartouche(canvas, atlas().ornaments, QString::fromStdString(scenario().words.map),
                   QString::fromStdString(scenario().title).simplified());
    paintNames(canvas, labels);
}

void MapPainter::paintRings(const Canvas& canvas, const Board& board) const {
    if (!hasRoads()) return;
    TrackPainter{canvas, scenario(), atlas(), labeller()}.paintHeldRoad(board);
    for (const PlaceId place : atlas().regions.ids())
        if (const auto holder = holding(board, place).holder;
            holder && canvas.view.shows(atlas().regions[place].bounds))
            canvas.draw(circle(canvas.view.toScreen(atlas().regions[place].label),
                               23.5 * canvas.view.scale),
                        Qt::NoBrush,
                        flatPen(canvas.style.pigment(colourOf(scenario()[*holder])),
                                6 * canvas.view.scale));
}

void MapPainter::paintAttacks(const Canvas& canvas, const Board& board, double progress) const {
    if (!hasMap()) return;
    for (const Attack& attack : board.attacks)
        paintAttack(canvas, atlas(), labeller(), attack, colourOf(scenario()[attack.attacker]),
                    progress, hasRoads() || !scenario().armies.empty());
}

std::map<ArmyId, Stand> MapPainter::stands(const Board& board) const {
    if (!hasMap()) return {};
    // The whole map in a small window, unless that would be too far off to show its names.
    Viewport farthest = Viewport::fitting(atlas().ornaments.sheet, {760, 560});
    farthest.scale = std::clamp(farthest.scale, 0.45, 1.0);
    return standsOf(board, labeller(), farthest);
}

std::optional<ArmyId> MapPainter::armyAt(const Board& board, Point point) const {
    std::optional<ArmyId> foremost;
    double nearest = kEndless;
    for (const auto& [army, where] : stands(board)) {
        const auto [stand, size] = where;
        const double apart = distance(point, stand - Point{0, 28} * size);
        if (apart < nearest
            && Bounds{stand - Point{28, 68} * size, stand + Point{28, 12} * size}.contains(point)) {
            nearest = apart;
            foremost = army;
        }
    }
    return foremost;
}

void MapPainter::paintMarkers(const Canvas& canvas, const Board& board,
                              const std::map<ArmyId, Point>& displaced) const {
    if (!hasMap()) {
        paintSideCards(canvas.painter, canvas.view.rect(), canvas.style, scenario(),
                       sideCardsOf(scenario(), board));
        return;
    }
    const TrackPainter track{canvas, scenario(), atlas(), labeller()};
    track.paintFronts(board);
    track.paintLeaps(board);
    std::vector<std::pair<Stand, ArmyId>> backToFront;
    for (auto [army, stand] : stands(board)) {
        if (displaced.contains(army)) stand.foot = displaced.at(army);
        backToFront.emplace_back(stand, army);
    }
    std::ranges::sort(backToFront, {}, [](const auto& each) { return each.first.foot.y; });
    for (const auto& [stand, army] : backToFront)
        if (canvas.view.shows(Bounds{stand.foot, stand.foot}.grown(2 * kMarkerHeight)))
            paintMarker(canvas.painter, canvas.view.toScreen(stand.foot), stand.sizeIn(canvas.view),
                        scenario(), army, board.markers[army]);
    paintTags(canvas, labeller(), board);
    if (ownPicture().isNull()) paintRim(canvas, canvas.view.rect());
}

void MapPainter::sketchRegion(const Canvas& canvas, PlaceId place, const Holding& holding) const {
    if (const Region& region = atlas().regions[place];
        hasRegions() && canvas.view.shows(region.bounds))
        canvas.flood(region.shape,
                     washOf(canvas.style, scenario(), place, holding, kWashStrengths.back()));
}

} // namespace albilande
