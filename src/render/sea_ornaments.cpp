#include "render/sea_ornaments.h"

#include "cartography/noise.h"
#include "render/emblems.h"
#include "render/look.h"
#include "render/paths.h"

#include <numbers>

namespace albilande {
namespace {

QPainterPath wavelet() {
    QPainterPath wave;
    for (const QPointF crest : {QPointF(-8, 0), QPointF(0, 0), QPointF(8, 0), QPointF(3, 5)}) {
        wave.addPath(bowed({-4, 0}, {-1, 0}, {0, -2.5}).translated(crest));
        wave.addPath(bowed({4, 0}, {1, 0}, {0, -2.5}).translated(crest));
    }
    return wave;
}

/// Draws in ink and wash on a grid of 100 across, with the waterline at 20.
struct Engraver {
    const Canvas& canvas;
    QTransform grid;

    void part(const QPainterPath& path, const QBrush& brush) const {
        canvas.draw(grid.map(path), brush,
                    roundPen(blend(canvas.style.ink, canvas.style.sea, 0.25), 0.9 * grid.m11()));
    }
    void line(QPointF from, QPointF to) const { part(through({from, to}), Qt::NoBrush); }
    QColor timber() const { return blend(canvas.style.paper, QColor(0x8A5A32), 0.55); }

    void sail(double mast, double top, double foot, double half) const {
        QPainterPath cloth =
            bowed({mast - half, top}, {mast - half + 4, (top + foot) / 2}, {mast - half, foot});
        cloth.quadTo(mast, foot - 4, mast + half, foot);
        cloth.quadTo(mast + half + 6, (top + foot) / 2, mast + half, top);
        cloth.closeSubpath();
        part(cloth, canvas.style.paper);
    }
    void mast(double x, double top) const {
        line({x, 12}, {x, top});
        part(closed({{x, top}, {x + 11, top + 2}, {x, top + 4}}), canvas.style.selected);
    }

    void serpent() const {
        const QColor scales = blend(canvas.style.paper, QColor(0x4F8A5A), 0.6);
        for (const double x : {-2.0, 25.0}) {
            part(starOf(9, 16, 11).translated(x, 16) & boxAt({x - 20, -10, 40, 27}),
                 canvas.style.selected);
            part((circle({x, 17}, 12) - circle({x, 19}, 5)) & boxAt({x - 20, -10, 40, 30}), scales);
        }
        part(closed({{40, 20}, {44, 8}, {41, 3}, {50, -3}, {51, 8}, {47, 9}, {46, 20}}), scales);
        QPainterPath neck({-21, 20});
        neck.cubicTo(-26, 4, -12, -12, -26, -21);
        for (const QPointF point :
             {QPointF(-22, -29), {-32, -23}, {-48, -17}, {-37, -14}, {-45, -8}, {-31, -10}})
            neck.lineTo(point);
        neck.cubicTo(-25, -5, -37, 6, -32, 20);
        part(neck, scales);
        part(circle({-33, -18.5}, 0.9), canvas.style.ink);
    }
    void galley() const {
        mast(0, -32);
        sail(0, -24, 2, 16);
        QPainterPath hull = through({{48, 20}, {37, 15}, {39, 0}, {32, 10}, {-28, 10}});
        hull.cubicTo(-40, 8, -42, -2, -34, -9);
        hull.cubicTo(-50, -2, -46, 20, -26, 20);
        hull.closeSubpath();
        part(hull, timber());
        for (int oar = -20; oar <= 28; oar += 6) line({oar + 0.0, 14}, {oar - 7.0, 26});
    }
    void cog() const {
        mast(0, -40);
        sail(0, -30, 0, 15);
        part(closed({{-32, -4},
                     {-17, -4},
                     {-16, 7},
                     {17, 7},
                     {19, -2},
                     {32, -2},
                     {29, 8},
                     {20, 20},
                     {-22, 20},
                     {-30, 8}}),
             timber());
        line({-26, 13}, {25, 13});
    }
    void ship() const {
        part(closed({{24, -24}, {47, 1}, {30, 4}}), canvas.style.paper);
        for (const auto& [x, top] : {std::pair(-20.0, -30.0), {19.0, -35.0}, {0.0, -44.0}}) {
            mast(x, top);
            sail(x, top + 7, top / 2 + 3, 6);
            sail(x, top / 2 + 4, 4, 8);
        }
        part(
            closed({{-35, 1}, {-22, 3}, {-20, 9}, {28, 8}, {48, 1}, {32, 12}, {25, 20}, {-29, 20}}),
            timber());
    }
};

void paintCreature(const Canvas& canvas, Look::Creature creature, const Bounds& bounds) {
    const Engraver draw{canvas, gridOn(canvas.view.toScreen(bounds), 100)};
    switch (creature) {
    case Look::Creature::Serpent: draw.serpent(); break;
    case Look::Creature::Galley: draw.galley(); break;
    case Look::Creature::Cog: draw.cog(); break;
    case Look::Creature::Ship: draw.ship(); break;
    }
    for (const double x : {-34.0, 0.0, 34.0})
        canvas.draw(QTransform(draw.grid).translate(x, 23).scale(1.4, 1.4).map(wavelet()),
                    Qt::NoBrush, flatPen(canvas.style.seaInk, 0.9));
}

bool isOpenWater(const Scenario& scenario, const Atlas& atlas, const Bounds& spot) {
    const Ornaments& ornaments = atlas.ornaments;
    const auto enters = [&](const Line& line) {
        return std::ranges::any_of(line, [&](Point at) { return spot.contains(at); });
    };
    const auto isDry = [&](const Shape& land) {
        return contains(land, spot.centre()) || std::ranges::any_of(land, [&](const Polygon& part) {
                   return std::ranges::any_of(part, enters);
               });
    };
    const auto isCaptioned = [&](const Backdrop::Caption& caption) {
        const Point at = atlas.projection(caption.at);
        return spot.meets({at - Point{70, 12}, at + Point{70, 12}});
    };
    return ornaments.sheet.grown(-spot.width() * 0.7).contains(spot.centre())
           && !spot.meets(ornaments.compass) && !spot.meets(ornaments.cartouche)
           && std::ranges::none_of(scenario.backdrop.captions, isCaptioned)
           && std::ranges::none_of(atlas.roads, enters, &Crossing::line) && !isDry(atlas.sea.land)
           && !isDry(atlas.foreign);
}

} // namespace

void paintRhumbLines(const Canvas& canvas, const Ornaments& ornaments) {
    const Point hub = ornaments.compass.centre();
    const double reach = 3 * (ornaments.sheet.width() + ornaments.sheet.height());
    for (int i = 0; i < 16; ++i) {
        const Point direction = heading(i * std::numbers::pi / 8);
        canvas.stroke(
            Line{hub + direction * (0.3 * ornaments.compass.width()), hub + direction * reach},
            flatPen(faded(canvas.style.seaInk, i % 2 == 0 ? 0.2 : 0.11), 0));
    }
}

void paintOpenSea(const Canvas& canvas, const Scenario& scenario, const Atlas& atlas) {
    const Look& look = *canvas.style.look;
    const Ornaments& ornaments = atlas.ornaments;
    if (look.has(Look::SeaMark::Stars))
        paintStars(canvas,
                   canvas.view.toScreen(ornaments.sheet.grown(ornaments.sheet.width() / 3)));
    const QPainterPath wave = wavelet();
    const double span = ornaments.compass.width();
    Line haunts;
    for (const Point at : ornaments.waves) {
        const Bounds spot = Bounds{at, at}.grown(span / 3.7);
        const auto isNear = [&](Point other) { return distance(at, other) < 2.4 * span; };
        if (haunts.size() < look.creatures.size() && std::ranges::none_of(haunts, isNear)
            && isOpenWater(scenario, atlas, spot)) {
            paintCreature(canvas, look.creatures[haunts.size()], spot);
            haunts.push_back(at);
        } else if (const Bounds bounds = Bounds{at, at}.grown(span / 14);
                   look.has(Look::SeaMark::Waves) && canvas.view.shows(bounds)) {
            canvas.draw(gridOn(canvas.view.toScreen(bounds), 24).map(wave), Qt::NoBrush,
                        flatPen(faded(canvas.style.seaInk, 0.45), 0.9));
        }
    }
}

void paintStars(const Canvas& canvas, const QRectF& box) {
    const QColor light = canvas.style.night ? canvas.style.text : canvas.style.seaInk;
    for (int i = 0; i < 220; ++i) {
        const auto [x, y] = jitterPoint(i, 7);
        const QPointF at = box.center() + QPointF(x * box.width(), y * box.height()) / 2;
        const QColor colour = blend(canvas.style.sea, light, 0.55 + 0.3 * jitter(i, 9));
        if (i % 16 == 0)
            canvas.draw(starOf(4, 5.5, 1.1).translated(at), colour);
        else
            canvas.painter.fillRect(QRectF(at, QSizeF(1.5, 1.5)), colour);
    }
}

} // namespace albilande
