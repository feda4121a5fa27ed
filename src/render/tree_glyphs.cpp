#include "render/glyph.h"
#include "render/paths.h"

namespace albilande {
namespace {

Glyph oakOrFir(double v) {
    Glyph glyph;
    if (v > 0.45) {
        const QList<QPointF> right{{0, -9}, {3, -3}, {1.8, -3}, {4.8, 3.5}, {0, 3.5}};
        glyph.shade = through(right);
        glyph.body = through(right + QList<QPointF>{{-4.8, 3.5}, {-1.8, -3}, {-3, -3}, {0, -9}});
    } else {
        glyph.body.moveTo(0, 3);
        glyph.body.cubicTo(6, 4.5, 7.5, -2, 3.8, -3.5);
        glyph.shade = glyph.body;
        glyph.shade.quadTo(3.5, 1, -2, 3);
        glyph.body.cubicTo(4, -9.5, -4, -9.5, -3.8, -3.5);
        glyph.body.cubicTo(-7.5, -2, -6, 4.5, 0, 3);
    }
    glyph.lines = glyph.body;
    glyph.lines.addPath(through({{0, 3.3}, {0, 7}, {3.5, 7}}));
    return glyph;
}

Glyph palm(double v) {
    const QPointF crown(2 * v, -5);
    Glyph glyph;
    for (const QPointF tip : {QPointF(-7, 3), {-6.5, -2}, {0.5, -5}, {6.5, -2}, {7, 3}}) {
        glyph.shade.moveTo(crown);
        glyph.shade.quadTo(crown + tip / 2 - QPointF(0, 4), crown + tip);
        glyph.shade.quadTo(crown + tip / 2, crown);
    }
    glyph.lines = glyph.shade;
    glyph.lines.addPath(bowed(crown, {-v, 1}, {0, 7}));
    return glyph;
}

Glyph toadstool(double v) {
    const double brim = -2 - 2 * v;
    Glyph glyph;
    glyph.body = closed({{-1, brim}, {1, brim}, {2, 7}, {-2, 7}});
    glyph.shade.moveTo(-6.5, brim);
    glyph.shade.cubicTo(-5, brim - 8, 5, brim - 8, 6.5, brim);
    glyph.shade.closeSubpath();
    glyph.lines = glyph.body;
    glyph.lines.addPath(glyph.shade);
    for (const double x : {-2.2, 2.0}) glyph.lines.addPath(circle({x, brim - 3}, 0.8));
    return glyph;
}

} // namespace

Glyph treeGlyph(Look::Trees trees, double v) {
    if (trees == Look::Trees::Palms) return palm(v);
    return trees == Look::Trees::Fungi ? toadstool(v) : oakOrFir(v);
}

} // namespace albilande
