#include "render/map_painter.h"

#include "core/alongside.h"
#include "render/attacks.h"
#include "render/graticule.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/picture_wash.h"
#include "render/pictures.h"
#include "render/place_tags.h"
#include "render/shield.h"
#include "render/side_cards.h"
#include "render/toy_soldier.h"
#include "render/tracks.h"

namespace albilande {

MapPainter::Groundwork::Groundwork(const Scenario& scenario, Atlas drawn)
    : atlas(std::move(drawn)),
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

MapPainter::MapPainter(std::shared_ptr<const Scenario> scenario, AtlasSource source)
    : m_scenario(std::move(scenario)),
      m_groundwork(alongside([drawn = m_scenario, atlasOf = std::move(source)] {
          return Groundwork(*drawn, atlasOf(*drawn));
      })) {}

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

} // namespace albilande
