#include "render/country_painter.h"

#include "render/look.h"
#include "render/paths.h"
#include "render/terrain.h"

namespace albilande {

namespace {

QColor tintOf(Terrain terrain) {
    switch (terrain) {
    case Terrain::Open: return 0xA9BE6A;
    case Terrain::Hilly: return 0xB9934E;
    case Terrain::Mountains: return 0x8D8A84;
    case Terrain::Wooded: return 0x4F8A45;
    case Terrain::Marsh: return 0x5E9C94;
    case Terrain::Town: return 0xC7744A;
    case Terrain::River: return 0x6FA3BC;
    case Terrain::Desert: break;
    }
    return 0xE8C25A;
}

void paintNode(const Canvas& canvas, Point site, Terrain terrain) {
    const MapStyle& style = canvas.style;
    const QPointF at = canvas.view.toScreen(site);
    const double unit = canvas.view.scale;
    canvas.draw(circle(at, 27 * unit), style.halo, flatPen(style.ink, 1.4 * canvas.view.weight()));
    canvas.draw(circle(at, 23.5 * unit), blend(style.paper, tintOf(terrain), 0.5));
    if (unit < 0.35) return;
    if (terrain == Terrain::River) {
        paintGlyph(canvas, terrain, at, 1.55 * unit, 0.9);
        return;
    }
    for (const auto& [x, y, variation] :
         {std::array{0.0, -8.0, 0.6}, std::array{-9.0, 6.0, -0.5}, std::array{9.0, 7.0, 0.1}})
        paintGlyph(canvas, terrain, at + QPointF(x, y) * unit,
                   (terrain == Terrain::Wooded || terrain == Terrain::Town ? 1.15 : 0.9) * unit,
                   variation);
}

/// Whether a good part of a link lies over water.
bool isBySea(const Atlas& atlas, const Line& link) {
    const double length = lengthOf(link);
    return std::ranges::count_if(std::array{0.2, 0.35, 0.5, 0.65, 0.8},
                                 [&](double share) {
                                     return !contains(atlas.sea.land,
                                                      pointAlong(link, share * length));
                                 })
           >= 3;
}

} // namespace

void paintCountry(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas) {
    const MapStyle& style = canvas.style;
    const double weight = canvas.view.weight();
    const auto deserts = std::ranges::count(scenario.places, Terrain::Desert, &Place::terrain);
    const QColor ground = 3 * deserts >= std::ssize(scenario.places) ? style.desert : style.land;
    canvas.flood(atlas.sea.land, ground);
    // Green where there is water.
    for (const auto& [width, share] : {std::pair(46.0, 0.09), std::pair(22.0, 0.18)})
        for (const Line& river : atlas.rivers) {
            QPolygonF banks;
            for (std::size_t i = 0; i < river.size(); i += 4)
                if (contains(atlas.sea.land, river[i] + Point{20, 20}))
                    banks << canvas.view.toScreen(river[i]);
            canvas.stroke(
                banks, roundPen(blend(ground, QColor(0x6E9E54), share), width * canvas.view.scale));
        }
    canvas.stroke(atlas.sea.land, flatPen(style.ink, 1.5 * weight));
    for (const Line& river : atlas.rivers) canvas.stroke(river, roundPen(style.seaInk, 5 * weight));
    for (const Line& river : atlas.rivers)
        canvas.stroke(river, roundPen(style.shallows, 3.4 * weight));
    if (canvas.view.scale < 0.3) return;
    for (const auto& [mark, terrain, size] : atlas.sketches)
        if (canvas.view.shows(Bounds{mark.at, mark.at}.grown(20)))
            paintGlyph(canvas, terrain, canvas.view.toScreen(mark.at), size * canvas.view.scale,
                       mark.variation);
    for (const Backdrop::Caption& caption : scenario.backdrop.captions)
        canvas.letter(QString::fromStdString(caption.text),
                      style.look->lesserFont(19 * canvas.view.scale),
                      canvas.view.toScreen(atlas.projection(caption.at)),
                      blend(style.seaInk, style.text, 0.35));
}

void paintRoads(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas) {
    const MapStyle& style = canvas.style;
    const double weight = canvas.view.weight();
    for (const Crossing& road : atlas.roads) {
        if (!scenario.backdrop.seas.empty() && isBySea(atlas, road.line)) {
            canvas.stroke(road.line, brokenPen(blend(style.seaInk, style.text, 0.35), 2.2 * weight,
                                               7 * weight, 5 * weight));
            continue;
        }
        canvas.stroke(road.line, flatPen(blend(style.paper, style.ink, 0.7), 5.4 * weight));
        canvas.stroke(road.line, flatPen(style.night ? style.paper : style.halo, 3.4 * weight));
    }
    for (const PlaceId place : atlas.regions.ids())
        if (canvas.view.shows(atlas.regions[place].bounds))
            paintNode(canvas, atlas.regions[place].label, scenario[place].terrain);
}

} // namespace albilande
