#include "render/scenery.h"

#include "cartography/noise.h"
#include "render/look.h"
#include "render/paths.h"
#include "render/terrain.h"

#include <numbers>

namespace albilande {

namespace {

/// Pieces are drawn 84 by 60 about their middle.
QTransform gridOf(const Footing& footing) {
    const QRectF& box = footing.box;
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(box.width() / 84, box.height() / 60);
}

/// An uneven oval.
QPainterPath patchOf(const Footing& footing, double radius) {
    constexpr int kPoints = 48;
    QPolygonF outline;
    for (int i = 0; i <= kPoints; ++i) {
        const double angle = 2 * std::numbers::pi * i / kPoints;
        const double reach = radius
                             * (1 + 0.04 * std::sin(3 * angle + footing.seed)
                                + 0.02 * std::sin(2 * angle + 2 * footing.seed));
        outline << QPointF(std::cos(angle), 0.72 * std::sin(angle)) * reach;
    }
    return gridOf(footing).map(through(outline));
}

void paintPatch(const Canvas& canvas, const Footing& footing, double radius, const QColor& tint,
                double strength) {
    canvas.draw(patchOf(footing, radius), blend(canvas.style.paper, tint, strength),
                flatPen(faded(canvas.style.ink, 0.6), 0.8 * footing.unit));
}

/// One of `count` that cover a patch evenly.
QPointF spotOn(const Footing& footing, int index, int count) {
    constexpr double kGoldenAngle = 2.39996;
    const auto [x, y] =
        heading(index * kGoldenAngle + footing.seed) * (30 * std::sqrt((index + 0.5) / count));
    return gridOf(footing).map(QPointF(x, 0.72 * y));
}

void scatter(const Canvas& canvas, Terrain terrain, const Footing& footing, int count) {
    std::vector<std::pair<QPointF, double>> marks;
    marks.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        marks.emplace_back(spotOn(footing, i, count), jitter(i, footing.seed));
    std::ranges::sort(marks, {}, [](const auto& mark) { return mark.first.y(); });
    for (const auto& [at, variation] : marks)
        paintGlyph(canvas, terrain, at, 0.95 * footing.unit, variation);
}

void paintFields(const Canvas& canvas, const Footing& footing) {
    const QTransform grid = gridOf(footing);
    for (const QRectF& field :
         {QRectF(-41, -29, 43, 58), QRectF(5, -29, 36, 28), QRectF(5, 2, 36, 27)}) {
        canvas.draw(grid.map(boxAt(field)),
                    blend(canvas.style.paper, canvas.style.look->crops, 0.4),
                    roundPen(canvas.style.ink, footing.unit));
        QPainterPath furrows;
        for (int step = 1; step * 4 < field.width(); ++step)
            furrows.addPath(through({field.topLeft() + QPointF(step * 4, 2),
                                     field.bottomLeft() + QPointF(step * 4, -2)}));
        canvas.draw(grid.map(furrows), Qt::NoBrush,
                    flatPen(faded(canvas.style.ink, 0.4), 0.5 * footing.unit));
    }
}

void paintBoulders(const Canvas& canvas, const Footing& footing) {
    constexpr int kBoulders = 9;
    const MapStyle& style = canvas.style;
    paintPatch(canvas, footing, 40, 0x8D8A84, 0.3);
    const QPainterPath stone = closed({{-6, 3}, {-5, -2}, {-1, -5}, {4, -3.5}, {6, 1}, {3, 4}});
    for (int i = 0; i < kBoulders; ++i) {
        const QPointF at = spotOn(footing, i, kBoulders);
        const double size = footing.unit * (1 + 0.3 * jitter(i, footing.seed));
        canvas.draw(
            QTransform::fromTranslate(at.x(), at.y()).scale(size, size).rotate(47 * i).map(stone),
            blend(style.paper, style.ink, 0.3), flatPen(style.ink, 0.8 * footing.unit));
    }
}

void paintRuin(const Canvas& canvas, const Footing& footing) {
    QPainterPath walls = through({{-6, -14}, {-22, -14}, {-22, 4}});
    walls.addPath(through({{-22, 10}, {-22, 14}, {2, 14}}));
    walls.addPath(through({{4, -14}, {20, -14}, {20, 0}}));
    walls.addPath(through({{-4, -4}, {-4, 14}}));
    walls.addEllipse({20, 12}, 6, 6);
    canvas.draw(gridOf(footing).scale(1.3, 1.3).map(walls), Qt::NoBrush,
                flatPen(canvas.style.ink, 2.6 * footing.unit));
}

} // namespace

void paintScenery(const Canvas& canvas, Feature feature, const Footing& footing) {
    const auto cover = [&](Terrain terrain, QRgb tint, int count) {
        paintPatch(canvas, footing, 40, tint, 0.4);
        scatter(canvas, terrain, footing, count);
    };
    switch (feature) {
    case Feature::Open: break;
    case Feature::Wood: cover(Terrain::Wooded, canvas.style.look->foliage.rgb(), 11); break;
    case Feature::Village: cover(Terrain::Town, 0xC9A66B, 7); break;
    case Feature::Marsh: cover(Terrain::Marsh, 0x5E9C94, 7); break;
    case Feature::Rocks: paintBoulders(canvas, footing); break;
    case Feature::Dunes: cover(Terrain::Desert, 0xE0BB5E, 5); break;
    case Feature::Fields: paintFields(canvas, footing); break;
    case Feature::Ruin:
        paintPatch(canvas, footing, 40, 0x8D8A84, 0.2);
        paintRuin(canvas, footing);
        break;
    case Feature::Hill:
        for (const double radius : {40, 28, 16})
            paintPatch(canvas, footing, radius, 0xA9843F, 0.72 - radius / 90);
        break;
    case Feature::Pond:
        paintPatch(canvas, footing, 40, 0x6FA3BC, 0.6);
        paintGlyph(canvas, Terrain::River, footing.box.center(), footing.unit, 0);
        break;
    }
}

} // namespace albilande
