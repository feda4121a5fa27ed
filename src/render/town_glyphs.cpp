#include "render/glyph.h"
#include "render/paths.h"

namespace albilande {
namespace {

Glyph building(double v) {
    Glyph glyph;
    if (v > 0.35) { // a church
        glyph.body.addRect(-7, -3, 5, 9);
        glyph.body.addRect(-2, 1.5, 10, 4.5);
        glyph.shade.addPath(through({{-7.5, -3}, {-4.5, -11}, {-1.5, -3}, {-7.5, -3}}));
        glyph.shade.addPath(through({{-2, -2}, {6, -2}, {8.5, 1.5}, {-2, 1.5}, {-2, -2}}));
    } else {
        glyph.body.addPath(through({{-7, 0}, {-4, -5}, {-1, 0}, {-1, 5}, {-7, 5}, {-7, 0}}));
        glyph.body.addRect(-1, 0, 8 + 2 * v, 5);
        glyph.shade.addPath(
            through({{-4, -5}, {4 + 2 * v, -5}, {7.5 + 2 * v, 0}, {-1, 0}, {-4, -5}}));
    }
    glyph.lines = glyph.body;
    glyph.lines.addPath(glyph.shade);
    glyph.lines.addPath(through({{-4.2, 2}, {-4.2, 5}}));
    return glyph;
}

/// Walls, with these parts of them in shadow.
Glyph masonry(const QList<QPointF>& walls, const QList<QRectF>& shadows) {
    Glyph glyph;
    glyph.lines = glyph.body = closed(walls);
    for (const QRectF& shadow : shadows) glyph.shade.addRect(shadow);
    glyph.lines.addPath(glyph.shade);
    return glyph;
}

Glyph flatRoofs(double v) {
    return masonry({{-7, 5}, {-7, -3 + v}, {0, -3 + v}, {0, 0}, {7, 0}, {7, 5}},
                   {{-4.5, 1.5, 2, 3.5}, {3, 1.8, 1.5, 1.5}});
}

Glyph dome(double v) {
    Glyph glyph;
    glyph.body.moveTo(8, 5);
    glyph.body.arcTo(-8, -4 - v, 16, 18 + 2 * v, 0, 180);
    glyph.body.closeSubpath();
    glyph.shade.addRect(-2, 1.5, 4, 3.5);
    glyph.lines = glyph.body;
    glyph.lines.addPath(bowed({-6.5, 0}, {0, 1.5}, {6.5, 0}));
    glyph.lines.addPath(through({{0, -4 - v}, {0, -9}}));
    return glyph;
}

/// A long house under deep thatch, with crossed gables.
Glyph hall(double v) {
    Glyph glyph;
    glyph.body.addRect(-6, 2, 12 + 2 * v, 3.5);
    glyph.shade = closed({{-8, 2}, {-4, -5}, {4 + 2 * v, -5}, {8 + 2 * v, 2}});
    glyph.lines = glyph.body;
    glyph.lines.addPath(glyph.shade);
    glyph.lines.addPath(through({{-5.5, -7.5}, {-4, -5}, {-2.5, -7.5}}));
    return glyph;
}

/// Under one roof with upturned eaves, or two.
Glyph pavilion(bool grand) {
    Glyph glyph;
    const auto storey = [&](double half, double floor) {
        glyph.body.addRect(-half, floor - 4, 2 * half, 4);
        glyph.shade.moveTo(-half - 4, floor - 6);
        glyph.shade.quadTo(-half, floor - 5, 2 - half, floor - 8);
        glyph.shade.lineTo(half - 2, floor - 8);
        glyph.shade.quadTo(half, floor - 5, half + 4, floor - 6);
        glyph.shade.quadTo(0, floor - 2, -half - 4, floor - 6);
    };
    storey(5, 6);
    if (grand) storey(3.2, -2);
    glyph.lines = glyph.body;
    glyph.lines.addPath(glyph.shade);
    return glyph;
}

} // namespace

Glyph townGlyph(Look::Towns towns, double v) {
    const bool grand = v > 0.35;
    switch (towns) {
    case Look::Towns::Temples:
        if (!grand) return flatRoofs(v);
        return masonry(
            {{-8, 6}, {-7, 4}, {-7, -3}, {-8.5, -3}, {0, -8}, {8.5, -3}, {7, -3}, {7, 4}, {8, 6}},
            {{-5.2, -2, 2, 6}, {-1, -2, 2, 6}, {3.2, -2, 2, 6}});
    case Look::Towns::MudBrick:
        if (!grand) return flatRoofs(v);
        return masonry({{-9, 6},
                        {-8, 1},
                        {-6, 1},
                        {-5, -3},
                        {-3, -3},
                        {-2.5, -7},
                        {2.5, -7},
                        {3, -3},
                        {5, -3},
                        {6, 1},
                        {8, 1},
                        {9, 6}},
                       {{-1, -3, 2, 9}});
    case Look::Towns::Castles:
        if (!grand) break;
        return masonry({{-8, 6},
                        {-8, -7},
                        {-6, -7},
                        {-6, -5},
                        {-4, -5},
                        {-4, -7},
                        {-2, -7},
                        {-2, -1},
                        {3, -1},
                        {3, -4},
                        {5.5, -9},
                        {8, -4},
                        {8, 6}},
                       {{-1, 2, 3, 4}});
    case Look::Towns::Blocks: return flatRoofs(3 * v - 2);
    case Look::Towns::Domes: return dome(v);
    case Look::Towns::Halls: return hall(v);
    case Look::Towns::Pavilions: return pavilion(grand);
    case Look::Towns::Houses: break;
    }
    return building(v);
}

} // namespace albilande
