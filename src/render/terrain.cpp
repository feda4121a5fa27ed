#include "render/terrain.h"

#include "render/glyph.h"
#include "render/look.h"
#include "render/paths.h"

#include <algorithm>

namespace albilande {
namespace {

Glyph mountain(double v) {
    const QPointF peak(2 * v, -11 - 2 * std::abs(v));
    const QList<QPointF> ridge{peak, {v - 1, -5}, {2, -1}, {0.5, 3}, {3, 7}};
    Glyph glyph;
    glyph.body =
        through({{-13, 7}, {-8, -1 - 2 * v}, {-6, -1}, peak, {6, -3}, {8, v - 2}, {13, 7}});
    glyph.shade = through(ridge + QList<QPointF>{{13, 7}, {8, v - 2}, {6, -3}});
    glyph.lines = glyph.body;
    glyph.lines.addPath(through(ridge));
    return glyph;
}

Glyph hill(double v) {
    Glyph glyph;
    glyph.body.moveTo(-12, 4);
    glyph.body.cubicTo(-7, 1, -5 + v, -5.5, v, -5.5);
    glyph.body.cubicTo(5 + v, -5.5, 7, 1, 12, 4);
    glyph.shade.moveTo(v, -5.5);
    glyph.shade.cubicTo(5 + v, -5.5, 7, 1, 12, 4);
    glyph.shade.lineTo(3, 4);
    glyph.shade.quadTo(5, -1, v, -5.5);
    glyph.lines = glyph.body;
    glyph.lines.addPath(bowed({-5, 6}, {-1, 4.5}, {2 + 2 * v, 6.3}));
    return glyph;
}

Glyph reeds(double v) {
    Glyph glyph;
    for (const double x : {-2.0, -1.0, 0.0, 1.0, 2.0})
        glyph.lines.addPath(
            bowed({1.6 * x, 2}, {1.8 * x, -1}, {3.2 * x + v, -7 + 2.2 * std::abs(x)}));
    glyph.lines.addPath(through({{-9, 2.5}, {9, 2.5}}));
    glyph.lines.addPath(through({{-5 + 3 * v, 5.2}, {4 + 3 * v, 5.2}}));
    return glyph;
}

Glyph grass(double v) {
    Glyph glyph;
    for (const QPointF root : {QPointF(-4, 3 * v), QPointF(5, 2 - 3 * v)})
        for (const double x : {-1.0, 0.0, 1.0})
            glyph.lines.addPath(
                bowed({x, 1}, {x, -1}, {2.6 * x, -3.5 + std::abs(x)}).translated(root));
    return glyph;
}

Glyph stream(double v) {
    Glyph glyph;
    const auto ripple = [&](QPointF from) {
        glyph.lines.moveTo(from);
        for (const double x : {0.0, 8.0})
            glyph.lines.cubicTo(from + QPointF(x + 3, -3), from + QPointF(x + 5, 3),
                                from + QPointF(x + 8, 0));
    };
    if (v > 0.6) { // with a bridge
        glyph.body = bowed({-11, -2}, {0, -10}, {11, -2});
        glyph.body.lineTo(11, 3);
        glyph.body.lineTo(5.5, 3);
        glyph.body.cubicTo(5, -4, -5, -4, -5.5, 3);
        glyph.body.lineTo(-11, 3);
        glyph.body.lineTo(-11, -2);
        glyph.lines = glyph.body;
        ripple({-8, 6});
    } else {
        ripple({-9, -2});
        ripple({-7, 2});
    }
    return glyph;
}

Glyph dune(double v) {
    Glyph glyph;
    glyph.lines = bowed({-12, 3}, {-4, 2}, {v, -4});
    glyph.lines.quadTo(6, 1, 12, 2);
    glyph.shade = bowed({v, -4}, {6, 1}, {12, 2});
    glyph.shade.lineTo(1, 4);
    glyph.shade.quadTo(3, 0, v, -4);
    for (const QPointF grain : {QPointF(-7, 6), QPointF(-2, 7), QPointF(5, 6)})
        glyph.lines.addPath(through({grain, grain + QPointF(1.2, 0)}));
    return glyph;
}

Glyph glyphFor(Terrain terrain, const Look& look, double variation) {
    switch (terrain) {
    case Terrain::Hilly: return hill(variation);
    case Terrain::Mountains: return mountain(variation);
    case Terrain::Wooded: return treeGlyph(look.trees, variation);
    case Terrain::Marsh: return reeds(variation);
    case Terrain::Town: return townGlyph(look.towns, variation);
    case Terrain::River: return stream(variation);
    case Terrain::Desert: return dune(variation);
    case Terrain::Open: break;
    }
    return grass(variation);
}

} // namespace

void paintTerrain(const Canvas& canvas, const Region& region, Terrain terrain,
                  const std::vector<MapLabel>& labels) {
    const Viewport& view = canvas.view;
    for (const TerrainMark& mark : region.marks) {
        const QPointF at = view.toScreen(mark.at);
        const double size =
            std::min(view.scale, std::pow(view.scale, 0.7)) * (0.95 + 0.1 * mark.variation);
        const QRectF box(at - QPointF(9, 8) * size, at + QPointF(9, 7) * size);
        const auto covers = [&](const MapLabel& label) {
            return label.shield.intersects(box) || label.name.intersects(box);
        };
        if (std::ranges::none_of(labels, covers))
            paintGlyph(canvas, terrain, at, size, mark.variation);
    }
}

void paintGlyph(const Canvas& canvas, Terrain terrain, QPointF at, double size, double variation) {
    const MapStyle& style = canvas.style;
    const Glyph glyph = glyphFor(terrain, *style.look, variation);
    const QTransform place = QTransform::fromTranslate(at.x(), at.y()).scale(size, size);
    canvas.draw(place.map(glyph.body),
                style.night ? faded(style.ink, 0.16) : faded(style.halo, 0.5));
    canvas.draw(place.map(glyph.shade),
                style.night ? faded(style.halo, 0.5) : faded(style.ink, 0.28));
    canvas.draw(place.map(glyph.lines), Qt::NoBrush,
                flatPen(faded(style.ink, style.night ? 0.55 : 0.72), 0.85 * std::sqrt(size)));
}

} // namespace albilande
