// The layer of ink: borders, roads, ornaments and names.

#include "render/country_painter.h"
#include "render/decorations.h"
#include "render/graticule.h"
#include "render/map_painter.h"
#include "render/routes.h"
#include "render/terrain.h"

namespace albilande {
namespace {

constexpr double kScaleForTerrain = 0.5; ///< below which its pictures would be mush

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

void MapPainter::paintInk(const Canvas& canvas, const std::vector<MapLabel>& labels) const {
    if (!hasMap()) return;
    const auto paintWays = [&] {
        for (const Crossing& crossing : atlas().crossings) paintCrossing(canvas, crossing);
        paintRoutes(canvas, scenario(),
                    [&](PlaceId place) { return atlas().regions[place].heart; });
        if (hasRoads()) paintRoads(canvas, scenario(), atlas());
    };
    if (!ownPicture().isNull()) {
        // One of the two shows on any picture.
        for (const QPen& pen : {flatPen(Qt::white, 3 * canvas.view.weight()),
                                flatPen(MapStyle::light().ink, 1.2 * canvas.view.weight())})
            for (const Region& region : atlas().regions)
                if (hasRegions() && canvas.view.shows(region.bounds))
                    canvas.stroke(region.shape, pen);
        paintWays();
        if (!scenario().backdrop.pictureHasNames) paintNames(canvas, labels);
        return;
    }
    paintGrid(canvas, atlas().ornaments.sheet);
    for (const PlaceId place : atlas().regions.ids())
        if (canvas.view.scale >= kScaleForTerrain
            && canvas.view.shows(atlas().regions[place].bounds))
            paintTerrain(canvas, atlas().regions[place], scenario()[place].terrain, labels);
    for (const Border& border : atlas().borders) paintBorder(canvas, border);
    paintWays();
    if (!hasRoads())
        canvas.stroke(atlas().sea.land,
                      flatPen(canvas.style.ink, std::max(1.0, 1.7 * canvas.view.weight())));
    paintCompass(canvas, atlas().ornaments);
    paintCartouche(canvas, atlas().ornaments, QString::fromStdString(scenario().words.map),
                   QString::fromStdString(scenario().title).simplified());
    paintNames(canvas, labels);
}

} // namespace albilande
